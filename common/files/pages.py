"""Fills in the HTML templates of assets/templates. Whatever is put into one stays text."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined


@cache
def _templates() -> Environment:
    loader = PackageLoader("assets", "templates")
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


def render(template: str, **values: object) -> bytes:
    return _templates().get_template(template).render(values).encode(errors="replace")
