"""Nothing that a person cannot see may change a pixel or a sound."""

import pytest

from galactic_conquest.commands import Attack, Expand, Move, Reinforce
from tests.galactic_conquest.ui.table import Table


def act(table, seat, *commands):
    """Another empire's orders, with the match frozen so that only they can change the picture."""
    for command in commands:
        table.give(seat, orders=1)
        table.state.queued[seat].append(command)
        clock, table.state.clock = table.state.clock, 1
        table.play.match_view.tick(lambda: table.window.match.rules.step(table.state))
        table.state.clock = clock


@pytest.mark.parametrize("fog", [True, False])
def test_orders_under_the_fog_are_neither_seen_nor_heard(window, fog):
    table = Table(window, "human", "greedy", "greedy", "greedy", pace="realtime", fog=fog)
    window.keys("k")
    table.put(1, A7=9)
    table.put(2, A6=1)
    table.hover("A6")
    before = table.window.picture()
    act(
        table,
        1,
        Expand(table.hex("B8")),
        Reinforce(table.hex("A8")),
        Attack(table.hex("A7"), table.hex("A6")),
    )
    assert table.at("A6") == (1, 8)
    assert (table.window.picture() == before, table.sounds == []) == (fog, fog)


def test_a_fleet_out_of_the_fog_does_not_show_where_it_came_from(window):
    pictures = set()
    for source in ("G4", "G5"):
        table = Table(window, pace="realtime")
        window.keys("k")
        table.put(1, G3=1, G4=9, G5=9)
        act(table, 1, Move(table.hex(source), table.hex("G3")))
        table.scene.effects.update(0.1)
        pictures.add(table.window.picture())
        assert table.sounds == ["launch"]
    assert len(pictures) == 1


def test_the_hand_over_shows_nobody_s_map_until_they_are_ready(window, read):
    table = Table(window, "human", "human")
    window.keys("enter")
    table.click("G2")
    assert "Blue expands to G2." in read()
    window.keys("e", "e")
    covered = table.window.picture()
    table.put(0, F1=7)
    table.give(1, energy=50)
    table.click("A1")
    assert table.window.picture() == covered and table.controls is None
    window.click("Show my map  (Enter or A)")
    shown = read()
    assert table.controls.seat == 1 and "50" in shown and "Hidden in the fog" in shown
    assert "Blue expands to G2." not in shown


def test_without_fog_there_is_no_hand_over(window):
    table = Table(window, "human", "human", rules="classic")
    window.keys("e", "e")
    assert table.controls.seat == 1


def test_a_fallen_person_does_not_lift_the_fog_for_the_others(window):
    table = Table(window, "human", "greedy", "human")
    window.keys("enter", "e", "e", "k")
    table.give(0, alive=False)
    assert 0 not in table.scene.viewpoint.eyes(table.state)


@pytest.mark.parametrize("fog", [True, False])
def test_the_xray_shows_the_watched_empire_and_under_fog_makes_practice(window, read, fog):
    table = Table(window, "human", "medium", fog=fog)
    table.put(1, A7=37)
    table.play.session.replay.practice = ""
    assert ("Hidden in the fog" in read()) == fog
    window.keys("tab")
    if fog:
        assert (window.screen, table.play.session.replay.practice) == ("QuestionDialog", "")
        window.click("Open it")
    assert table.scene.viewpoint.position(table.state).strength[table.hex("A7")] == 37
    assert bool(table.play.session.replay.practice) == fog
    if fog:
        window.click("layer Its sight")
        window.frames()
        assert "Hidden in the fog" in read()


def test_the_ghost_marks_only_what_is_in_sight(window):
    table = Table(window)
    earlier = window.match.rules.start(window.match.setup)
    world = table.play.layout.world

    def with_ghost(**fleets):
        now = table.state.position
        table.put(1, **fleets)
        earlier.position, table.state.position = table.state.position, now
        table.window.picture()
        table.scene.draw_ghost(world, earlier, table.state)
        return world.surface.get_buffer().raw

    assert with_ghost() == with_ghost(A7=5) != with_ghost(G2=5)


def test_an_undone_order_leaves_the_log(window, read):
    table = Table(window)
    table.click("G1", "G1")
    assert "Blue reinforces G1 by 4." in read()
    window.keys("z")
    assert "Blue reinforces G1 by 4." not in read()
