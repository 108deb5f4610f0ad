from pong.league import MATCHES
from tests.support import Case

CASES = [
    Case("pong", ("hard", "medium"), rules={"points": 3}),
    Case("pong", ("casual", "predictor:hard"), rules={"points": 3}),
    Case("pong", ("random", "easy")),
    *(Case("pong", ("casual", "hard"), level, {"points": 2}) for level in range(1, len(MATCHES) + 1)),
]
