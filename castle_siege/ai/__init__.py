"""The brains of Castle Siege, and the parts that they are made of.

keeper.py       the defender: buys what adds most damage, and moves the hero
  purchases.py    what each purchase would be worth
  forecast.py     where it expects enemies, and which damage will hurt them
  totals.py       adds up a map over a tower's range
  maze.py         its fences on open ground
warlord.py      the attacker: picks the way in with least fire, and gives orders to:
  raiders.py      a state machine, with routes.py to find the way
  specialists.py  bats, shamans and the rest, each with one idea
  bosses.py       a behaviour tree for each named boss
maps.py         where the fire is and where enemies walk, which both read
stand_in.py     the slips that make the keeper play like a person
"""
