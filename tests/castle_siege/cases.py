from tests.support import Case

CASES = [
    Case("castle_siege", ("hard", "hard"), level=6, rules={"waves.few": 2}),
    Case("castle_siege", ("casual", "easy"), level=26, rules={"waves.most": 2}),
]
