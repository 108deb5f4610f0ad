import sys

from common.cli.main import main

sys.exit(main(["play", "castle_siege", *sys.argv[1:]]))
