"""The rivals of the league, in the order in which you meet them. Each has one idea, and one weakness.

puppy        a spring
oracle       one straight prediction
dozer        a timer
hothead      a state machine
mind_reader  a table of counts
good_sport   difficulty that adapts
copycat      following another player
twins        roles in a team
planner      simulation on a budget
champion     scoring tactics

rival.py has what they share: their aim, their mistakes and their shots.
"""
