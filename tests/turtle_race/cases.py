from tests.support import Case

CASES = [
    Case("turtle_race", ("hard", "medium"), rules={"length": 0.5}),
    Case("turtle_race", ("casual", "nearest:hard", "easy", "hard"), level=7, rules={"length": 0.4}),
    Case("turtle_race", ("medium", "easy", "expert"), level=6, rules={"length": 0.3}),
    Case("turtle_race", ("hard", "novice"), level=9, rules={"length": 0.3}),
]
