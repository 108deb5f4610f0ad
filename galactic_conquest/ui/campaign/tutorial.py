"""The guide to the first three missions: expanding, fighting and supply. Later ones get their briefing."""

from galactic_conquest import combat, legal
from galactic_conquest.ai.logistics import cut_by, rejoined_by
from galactic_conquest.ai.terrain import steps_from
from galactic_conquest.campaign.mission import Mission
from galactic_conquest.commands import Attack
from galactic_conquest.galaxy import Hex
from galactic_conquest.position import Position
from galactic_conquest.state import State
from galactic_conquest.ui.controls import Controls
from galactic_conquest.ui.tutorial import Step, attack_step, claim_step, is_waiting, richest_claim

GOOD_ODDS = 0.8
FULL_PURSE = 40


def mission_step(level: int, mission: Mission, controls: Controls, state: State) -> Step | None:
    guides = {1: _expanding, 2: _fighting, 3: _supply}
    if level in guides and controls.view(state).rivals(controls.seat):
        return guides[level](controls, state)
    if is_waiting(controls, state):
        return Step("Briefing", f"{mission.briefing} The clock waits for your first order.")
    return Step("Briefing", mission.briefing) if state.turn is not None and mission.briefing else None


def _expanding(controls: Controls, state: State) -> Step:
    view = controls.view(state)
    claim = richest_claim(view, controls.seat)
    if claim is None:
        price = view.options.expand_cost
        return Step(
            "Wait for your income",
            f"A hex costs {price} energy. You are paid when the bar at the top is full.",
        )
    return claim_step(controls, state, claim)


def _fighting(controls: Controls, state: State) -> Step:
    view, seat = controls.view(state), controls.seat
    goal = view.galaxy.hqs[view.rivals(seat)[0]]
    to_goal = steps_from(view.galaxy, goal)
    spear = max(view.hexes_of(seat), key=lambda here: (view.strength[here], -to_goal[here]))
    yards = [order.target for order in legal.reinforcements(view, seat)]
    yard = min(yards, key=lambda here: (here != spear, to_goal[here]), default=None)
    is_rich = view.empires[seat].energy >= FULL_PURSE
    if yard is not None and (is_rich or not state.tallies[seat].reinforcements):
        return _build(controls, yard)

    onward = [
        attack
        for attack in _good_attacks(view, seat)
        if attack.source == spear and to_goal[attack.target] < to_goal[spear]
    ]
    if onward:
        attack = min(onward, key=lambda each: combat.toll(view, each.target))
        if attack.target == goal:
            return Step(
                "Take the HQ",
                f"Its walls add {view.options.hq_defence}. Pick your fleet, then the HQ.",
                goal if controls.picked == spear else spear,
            )
        if state.tallies[seat].attacks and controls.picked != spear:
            return Step(
                "Press on",
                "A beaten fleet falls back with half its strength. A white shield shows what shelter adds "
                "to a defender. Pick your fleet again.",
                spear,
            )
        return attack_step(controls, attack)

    front = min((move.target for move in legal.moves(view, spear)), key=to_goal.__getitem__, default=spear)
    if to_goal[front] < to_goal[spear]:
        return _move(controls, spear, front, "Fleets fly through your own space.")
    reserves = [here for here in view.fleets_of(seat) if here != spear and view.strength[here] > 2]
    if reserves:
        reserve = max(reserves, key=lambda here: view.strength[here])
        near = steps_from(view.galaxy, spear)
        stop = min(
            (move.target for move in legal.moves(view, reserve)), key=near.__getitem__, default=reserve
        )
        if near[stop] < near[reserve]:
            return _move(controls, reserve, stop, "Fleets on one hex add up.")
        ways = [attack for attack in _good_attacks(view, seat) if attack.source == reserve]
        way = min(ways, key=lambda attack: near[attack.target], default=None)
        if way and near[way.target] < near[reserve]:
            return _point_to(controls, way, "Join your fleets", "Fight through to your largest fleet.")
    if yard is not None:
        return _build(controls, yard)
    return Step(
        "Save for more ships", "The odds are poor as things stand. Your income arrives with the next round."
    )


def _supply(controls: Controls, state: State) -> Step:
    view, seat = controls.view(state), controls.seat
    lance = max(
        view.enemies_of(seat), key=lambda here: (not combat.is_capital(view, here), view.strength[here])
    )
    strength = view.strength[lance]
    hq = view.galaxy.hqs[seat]
    is_spent = strength < view.options.hq_defence  # the walls alone would stop her
    if (is_spent or view.is_cut_off(lance)) and (mend := _mend(controls, view)):
        return mend
    if is_spent:
        step = _fighting(controls, state)
        return step._replace(words=f"Her lance is spent, and her HQ is worth three stars. {step.words}")
    if view.is_cut_off(lance):
        effect = (
            f"Her {strength} attacks as {combat.in_battle(view, lance, strength)}, and shrinks each round."
        )
        sites = [order.target for order in legal.starbases(view, seat)]
        beside_hq = [site for site in sites if site in view.galaxy.neighbours[hq]]
        if beside_hq and not state.tallies[seat].starbases:
            site = min(beside_hq, key=lambda here: view.galaxy.distance(here, lance))
            how = "Pick the ringed hex twice for a starbase, which guards the hexes round it."
            return Step("She is cut off", f"{effect} {how}", site)
        if not legal.reinforcements(view, seat):
            return Step(
                "She is cut off", f"{effect} Wait for your income, and cut again if she mends the line."
            )
        return Step("She is cut off", f"{effect} Build at your HQ, and cut again if she mends the line.", hq)
    cuts = [attack for attack in _good_attacks(view, seat) if lance in cut_by(view, attack.target)]
    if not cuts:
        return Step(
            "Hold on",
            "Build at your HQ, or pick a hex beside it twice for a starbase. Move a fleet beside her line.",
            hq if legal.reinforcements(view, seat) else None,
        )
    cut = max(
        cuts,
        key=lambda attack: (attack.source == controls.picked, view.galaxy.distance(attack.target, lance)),
    )
    if controls.picked == cut.source:
        return Step(
            "Cut the line", "Point at the ringed hex to see what it cuts off. Then attack it.", cut.target
        )
    wait = " The clock waits for you." * is_waiting(controls, state)
    return Step(
        "Look behind her",
        f"Her {strength} hangs on a line of empty hexes. Pick the ringed fleet.{wait}",
        cut.source,
    )


def _mend(controls: Controls, view: Position) -> Step | None:
    """The attack that brings most of the player's own hexes back into supply, if any does."""

    def rejoined(attack: Attack) -> int:
        return len(rejoined_by(view, controls.seat, attack.target))

    mend = max(_good_attacks(view, controls.seat), key=rejoined, default=None)
    if mend is None or not rejoined(mend):
        return None
    return _point_to(controls, mend, "Mend your line", "Hexes of yours are cut off from your HQ.")


def _point_to(controls: Controls, attack: Attack, title: str, reason: str) -> Step:
    if controls.picked == attack.source:
        return Step(title, f"{reason} Attack the ringed hex.", attack.target)
    return Step(title, f"{reason} Pick the ringed fleet.", attack.source)


def _good_attacks(view: Position, seat: int) -> list[Attack]:
    attacks = legal.attacks(view, seat, halves=False)
    return [attack for attack in attacks if combat.odds(view, seat, attack) > GOOD_ODDS]


def _build(controls: Controls, yard: Hex) -> Step:
    if controls.picked == yard:
        return Step("Build a fleet", "Pick it again to build there. The label shows the price.", yard)
    return Step("Build a fleet", "Fleets are built at your HQ and your planets. Pick the ringed one.", yard)


def _move(controls: Controls, source: Hex, target: Hex, rule: str) -> Step:
    if controls.picked == source:
        return Step("Move a fleet", "It can fly to any lit hex. Pick the ringed one.", target)
    return Step("Move a fleet", f"{rule} Pick the ringed fleet.", source)
