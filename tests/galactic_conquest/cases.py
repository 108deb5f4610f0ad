from tests.support import Case

GAME = "galactic_conquest"
QUICK = {"rounds": 9, "round_seconds": 4, "size": "small"}

CASES = [
    Case(GAME, ("greedy:hard", "strategist:medium"), rules=QUICK),
    Case(GAME, ("skirmisher:hard", "tactician:hard", "easy", "greedy:easy"), rules=QUICK),
    Case(GAME, ("casual", "tactician:medium", "skirmisher:easy"), rules=QUICK | {"pace": "turns"}),
    Case(
        GAME, ("tactician:easy", "hard", "skirmisher", "strategist:easy"), rules=QUICK | {"rules": "classic"}
    ),
    Case(GAME, ("medium", "strategist:hard"), rules=QUICK | {"rules": "classic", "pace": "turns"}),
    Case(GAME, ("casual", "medium"), level=3, rules={"round_seconds": 4}),
]
