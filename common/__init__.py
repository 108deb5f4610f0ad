"""What the games share: the match runner, the AI toolkit, the lab, the window and the command line."""
