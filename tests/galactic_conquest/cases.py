from tests.support import Case

GAME = "galactic_conquest"
QUICK = {"rounds": 8, "round_seconds": 4}

CASES = [
    Case(GAME, ("greedy:hard", "greedy:medium"), rules=QUICK),
    Case(GAME, ("casual", "greedy:hard", "greedy:easy"), rules=QUICK | {"pace": "turns"}),
    Case(GAME, ("hard", "medium", "easy", "hard"), rules=QUICK | {"rules": "classic"}),
    Case(GAME, ("hard", "medium"), rules=QUICK | {"rules": "classic", "pace": "turns"}),
]
