from tests.support import Case

CASES = [
    Case("castle_siege", ("hard", "hard"), level=7, rules={"waves.few": 2}),
    Case("castle_siege", ("casual", "easy"), level=26, rules={"waves.most": 2}),
    Case("castle_siege", ("medium", "hard"), level=50, rules={"waves.most": 1, "start_gold": 0.6}),
    Case("castle_siege", ("easy", "medium"), level=13, rules={"waves.few": 1, "start_gold": 0.5}),
]
