"""What happened, and how much of it each empire gets to know."""

from msgspec import structs

from common.sim.game import Event
from galactic_conquest.combat import Roll, boosted
from galactic_conquest.galaxy import Galaxy, Hex
from galactic_conquest.position import NAMES


class Report(Event, frozen=True, omit_defaults=True):
    """`seat` did it, at `target`, whose centre is (`x`, `y`). Pass it through `as_seen_by` before showing it.

    kind       amount
    expand
    reinforce  the strength bought
    fortify                                 a starbase was built
    move       the strength that set out
    capture    the strength that set out    an attack that won
    repelled   the strength that set out    an attack that lost
    retreat    the strength that got away   `seat` lost `source`; follows its capture
    cut        the hexes cut off            taking `target` cut the supply of `defender`; follows its capture
    wither     the strength lost            a fleet that is cut off shrank
    abandon                                 a hex that is cut off, with no fleet, was lost
    knockout                                `seat` took the HQ of `defender`; follows its capture
    income     the energy paid
    round      its number
    turn                                    it is now the turn of `seat`
    undo
    refused                                 `text` is the reason
    """

    source: Hex | None = None
    target: Hex | None = None
    path: tuple[Hex, ...] = ()
    """Of a move, with both ends."""
    defender: int | None = None
    defence: int = 0
    """The defender's strength, with shelter, a starbase and an HQ's walls."""
    flank: int = 0
    combat_bonus: float = 1.0
    supply: float = 1.0
    """What the attacker's strength was multiplied by: under 1 if it was cut off."""
    roll: Roll | None = None
    odds: float = 0.0
    sees_source: tuple[int, ...] = ()
    sees_target: tuple[int, ...] = ()
    """The seats that know of each end. A report with no source goes whole to these, and to no one else."""


def before_dice(battle: Report) -> tuple[int, int]:
    """What the attacker and the defender add their dice to."""
    power = boosted(boosted(int(battle.amount), battle.supply), battle.combat_bonus)
    return power + battle.flank, battle.defence


def as_seen_by(report: Report, seat: int | None) -> Report | None:
    """A report whole, with one end hidden, or not at all. A spectator, with seat None, sees everything."""
    if seat is None:
        return report
    source, target = seat in report.sees_source, seat in report.sees_target
    if not source and not target:
        return None
    # Who else was watching would give away where their hexes are.
    report = structs.replace(report, sees_source=(seat,) * source, sees_target=(seat,) * target)
    if not target:
        kind = report.kind if report.kind in ("move", "retreat") else "attack"
        return Report(kind, report.seat, amount=report.amount, source=report.source, sees_source=(seat,))
    if report.source is not None and not source:
        return structs.replace(report, source=None, path=())
    if report.path and seat != report.seat:
        return structs.replace(report, path=(report.path[0], report.path[-1]))
    return report


def describe(galaxy: Galaxy, report: Report) -> str:
    """A line for the log. An attack on a hex under the fog has the kind "attack"."""
    who, victim = (NAMES[seat] if seat is not None else "" for seat in (report.seat, report.defender))
    source, target = (
        "the fog" if end is None else galaxy.name(end) for end in (report.source, report.target)
    )
    amount = int(report.amount)
    attack, defence = map(sum, zip(before_dice(report), report.roll or (0, 0), strict=True))
    lines = {
        "expand": f"{who} expands to {target}.",
        "reinforce": f"{who} reinforces {target} by {amount}.",
        "fortify": f"{who} builds a starbase on {target}.",
        "retreat": f"{who} falls back to {target} with {amount}.",
        "cut": f"{who} cuts off {amount} of {victim}'s hexes at {target}.",
        "wither": f"{who} loses {amount} on {target}, out of supply.",
        "abandon": f"{who} loses {target}, out of supply.",
        "move": f"{who} moves {amount} from {source} to {target}.",
        "capture": f"{who} takes {target} from {victim}: with dice, {attack} beats {defence}.",
        "repelled": f"{victim} holds {target} against {who}: with dice, {attack} does not beat {defence}.",
        "attack": f"{who} attacks from {source} into the fog.",
        "knockout": f"{who} takes the HQ, and {victim} is out.",
        "income": f"{who} earns {amount} energy.",
        "round": f"Round {amount} begins.",
        "turn": f"{who} to play.",
        "undo": f"{who} takes an order back.",
    }
    return lines.get(report.kind, report.text)
