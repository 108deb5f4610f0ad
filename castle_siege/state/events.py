"""What the rules report, for sound, particles and the timeline. Each event has its place in x and y.

kind           amount          text
build          gold paid       kind of building      (also: upgrade)
sell           gold returned   kind of building
repair         health mended
refused                        why, for the player
wave           its number, from 1
called         gold for calling it early
income         gold            "wave" or "mine"
wave_cleared   its number, from 1
boss                                                 it has come in
shot                           kind of tower         at the tower
impact         splash radius   kind of tower         where a shot lands
arc                                                  an `Arc`: lightning leaps from `origin`
hit            damage          "resisted" if half or more was blocked or dodged
kill           gold            type of enemy         (also: boss_killed)
wall_hit       damage          type of enemy
building_hit   damage          kind of building
destroyed                      kind of building      (also: tower_lost, for a tower or a mine)
sword                                                at the enemy that the hero strikes
shockwave      radius
hero_hit       damage                                (also: hero_down, hero_back)
ward_hit       damage          type of enemy         at the village or the caravan
breach         the enemy's id  the place             a first blow; at most one in 4 s
checkpoint     its wave, from 1
heal           health                                an `Arc` (also: sabotage, boulder, skewer)
blizzard       radius                                at the tower
drum           radius                                (also: split, merge, dig, surface)
announce                       the boss's attack     (also: boss_attack, interrupted)

The amount of tower_lost and hero_down is the id of the enemy that did it.
"""

from castle_siege.commands import DEFENDER
from common.sim.game import Event
from common.sim.point import Point

MARKS = {
    "wave": "Wave",
    "boss": "Boss",
    "boss_killed": "Boss slain",
    "hero_down": "Hero down",
    "tower_lost": "Tower lost",
    "breach": "Breach",
}


class Arc(Event, frozen=True):
    origin: Point = (0.0, 0.0)


def refused(reason: str) -> list[Event]:
    return [Event("refused", DEFENDER, text=reason)]
