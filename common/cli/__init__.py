"""The `glassbox` command, one module for each subcommand."""
