"""Scenery is written as SVG shapes in world units, and painted once."""

from pygame import FRect

from common.ui.draw import pictures
from common.ui.draw.canvas import Canvas


def paint_svg(canvas: Canvas, rect: FRect, shapes: str) -> None:
    """Fills a cached picture with shapes in world units."""
    width, height = canvas.surface.size
    box = f"{rect.x} {rect.y} {width / canvas.scale} {height / canvas.scale}"
    source = f'<svg width="{width}" height="{height}" viewBox="{box}">{shapes}</svg>'
    picture = pictures.svg(source, width, height)
    for band in pictures.bands(picture):
        canvas.surface.blit(picture, band, band)


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    style = f'stroke="{colour}" stroke-width="{width}" opacity="{opacity}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {style}/>'
