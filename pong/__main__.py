import sys

from common.cli.main import main

sys.exit(main(["play", "pong", *sys.argv[1:]]))
