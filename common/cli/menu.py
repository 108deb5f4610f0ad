"""Open the menu."""

from argparse import ArgumentParser, Namespace

from common.ui.app import App
from common.ui.screens.menu import MenuScreen


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def open_app(size: tuple[int, int] | None = None) -> App:
    app = App(size)
    app.push(MenuScreen(app))
    return app


def run(args: Namespace) -> int:
    open_app().run()
    return 0
