import sys

from common.cli.main import main

sys.exit(main(["play", "galactic_conquest", *sys.argv[1:]]))
