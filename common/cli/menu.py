"""Open the menu."""

from argparse import ArgumentParser, Namespace

from common.ui.navigator import open_app


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    open_app().run()
    return 0
