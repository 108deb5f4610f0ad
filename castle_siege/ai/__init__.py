"""The brains of Castle Siege, and the parts that they are made of.

keeper.py    the defender: buys what adds most damage, and moves the hero. It uses purchases.py
warlord.py   the attacker: picks the entry with least fire. It uses raiders.py and routes.py
maps.py      where the fire is and where enemies walk, which both read
stand_in.py  the slips that make the keeper play like a person
"""
