import sys

from common.cli.main import main

sys.exit(main(["play", "turtle_race", *sys.argv[1:]]))
