"""Bots' pauses, the turn clock, pausing, and the next deal."""

import pytest

from tests.support.site import eventually


async def nothing_happens_in(seconds, site, player):
    version = player.v
    site.clock.advance(seconds)
    await player.caught_up()
    assert (await site.stored(player.code)).version == version


async def win_round(site, ann, *others, points="2C"):
    """Ann, in seat 0, goes out."""
    rest = ["3C", "4C", "6C"][: len(ann.room["seats"]) - 2]
    await site.arrange(ann.code, "KH", points, *rest, top="5H")
    await ann.move("play", card="KH")
    await site.in_step(ann, *others)


def lead(player):
    return next(event["lead"] for event in reversed(player.events) if event["e"] == "dealt")


async def test_a_bot_pauses_before_a_move_and_a_third_as_long_between_draws(site):
    (ann,) = await site.table("Ann", seats=2, bot_delay_ms=900)
    await site.arrange(ann.code, "KH 9C", "2C", top="5H", stock="3H 4S")
    await ann.move("play", card="KH")
    await nothing_happens_in(0.899, site, ann)
    site.clock.advance(0.001)
    await ann.until(lambda: ann.game["counts"] == [1, 2])
    await nothing_happens_in(0.299, site, ann)
    site.clock.advance(0.001)
    await ann.until(lambda: ann.game["top"] == "3H")


async def test_medium_finishes_a_turn_that_runs_out_of_time(site):
    ann, bob = await site.table("Ann", "Bob", seats=2, turn_seconds=10)
    await site.arrange(ann.code, "2C", "3C", top="5H", stock="4S 6S 7H")
    site.clock.advance(4)
    await ann.move("draw")
    await site.in_step(bob)
    assert ann.game["clock_ms"] == bob.game["clock_ms"] == 6000

    site.clock.advance(6)
    await bob.until(lambda: bob.game["turn"] == 1)
    moves = [(event["e"], event.get("auto")) for event in bob.events[-4:]]
    assert moves == [("drew", None), ("drew", True), ("drew", True), ("played", True)]
    assert bob.game["clock_ms"] == 10_000


async def test_a_pause_stops_moves_and_the_clock_goes_on_after_it(site):
    ann, bob = await site.table("Ann", "Bob", turn_seconds=10)
    tv = await site.join(ann.code, "TV", watch=True)
    site.clock.advance(9)
    await bob.do("pause")
    await site.in_step(ann)
    assert await ann.ask("draw", step=ann.game["step"]) == "wrong_phase"
    assert await tv.ask("resume") == "not_seated"
    await nothing_happens_in(600, site, ann)

    await ann.do("resume")
    assert (ann.game.get("paused"), ann.game["clock_ms"]) == (None, 1000)


async def test_the_clock_restarts_after_a_time_with_nobody_connected(site):
    (ann,) = await site.table("Ann", turn_seconds=10)
    site.clock.advance(8)
    await ann.drop()
    await eventually(lambda: not site.nodes[0].node.rooms)
    site.clock.advance(1)
    assert (await site.rejoin(ann, node=1)).game["clock_ms"] == 10_000


async def test_the_next_round_is_dealt_when_all_are_ready_or_20_s_after_the_first(site):
    ann, bob = await site.table("Ann", "Bob")
    await win_round(site, ann, bob)
    await nothing_happens_in(600, site, ann)
    await ann.do("ready", round=1)
    assert (ann.seat(0)["ready"], ann.game["clock_ms"]) == (True, 20_000)
    await bob.do("ready", round=1)
    assert (bob.game["round"], bob.seat(0)["ready"]) == (2, False)

    await win_round(site, ann, bob)
    await ann.do("ready", round=2)
    await nothing_happens_in(19.9, site, ann)
    site.clock.advance(0.1)
    await bob.until(lambda: bob.game["round"] == 3)


async def test_those_who_are_ready_together_share_one_commit(site):
    (ann,) = await site.table("Ann", start=False)
    players = [ann, *[await site.join(ann.code, name) for name in ("Bob", "Cy", "Di")]]
    await ann.do("start")
    await win_round(site, *players)
    version = ann.v
    for player in players:
        await player.send("ready", round=1)
    for player in players:
        await player.caught_up()
    assert (ann.game["round"], ann.v) == (2, version + 1)


async def test_a_rematch_waits_for_all_who_are_here_and_keeps_the_evenings_tally(site):
    ann, bob, cy = await site.table("Ann", "Bob", "Cy", rules={"target": 10})
    await win_round(site, ann, bob, cy, points="KC")
    await ann.do("ready", round=1)
    await bob.do("ready", round=1)
    await site.in_step(ann)
    await nothing_happens_in(600, site, ann)

    await cy.drop()
    await ann.until(lambda: not ann.seat(2)["connected"])
    await nothing_happens_in(29.9, site, ann)
    site.clock.advance(0.1)
    await ann.until(lambda: ann.game["match"] == 2)
    assert (ann.game["scores"], ann.room["tally"]) == ([0, 0, 0, 0], [1, 0, 0, 0])
    assert (ann.game["round"], lead(ann)) == (2, 1)

    await ann.do("to_lobby")
    site.clock.advance(7 * 86_400)
    await ann.do("start")
    assert (ann.game["match"], ann.game["round"], ann.room["tally"]) == (3, 3, [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("people", "rule", "leads"),
    [
        (["Ann"], "first_seat", [0, 0, 0, 0]),
        (["Ann"], "rotate", [0, 1, 2, 0]),
        (["Ann", "Bob"], "first_seat", [0, 1, 2, 3]),
    ],
)
async def test_who_leads_three_rounds_and_a_rematch(site, people, rule, leads):
    players = await site.table(*people, rules={"lead": rule}, bot_delay_ms=3000)
    ann, led = players[0], [lead(players[0])]
    for number, score in enumerate((0, 0, 99), 1):
        scores = (score, 0, 0, 0)
        await site.arrange(ann.code, "KH", "2C", "3C", "4C", top="5H", lead=led[-1], scores=scores)
        await ann.move("play", card="KH")
        for player in players:
            await player.do("ready", round=number)
        led.append(lead(players[-1]))
    assert led == leads
