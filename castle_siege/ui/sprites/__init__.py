"""The drawings that move: buildings, creatures and shots."""
