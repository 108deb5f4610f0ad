"""The code editor, and the coloured listing that it shares with the Code panel."""
