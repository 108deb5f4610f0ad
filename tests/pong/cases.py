from tests.support import Case

CASES = [
    Case("pong", ("hard", "medium"), rules={"points": 3}),
    Case("pong", ("casual", "predictor:hard"), rules={"points": 3}),
    Case("pong", ("random", "easy")),
]
