"""Who gets a seat, and what the host can do about it."""

import asyncio

import pytest

from crazy_eights.node.limits import Limits
from tests.support.site import Site
from tools.harness.player import new_token


def names(player):
    return [seat and seat["name"] for seat in player.room["seats"]]


async def test_people_are_seated_in_order_and_bots_fill_up_on_start(site):
    ann, bob = await site.table("Ann", "Ann", start=False, bots="easy")
    assert (names(ann), ann.room["you"], bob.room["you"]) == (["Ann", "Ann 2", None, None], 0, 1)
    assert (ann.room["host"], ann.game) == (0, None)

    await ann.do("start")
    assert names(ann) == ["Ann", "Ann 2", "Nova", "Juno"]
    assert [seat["bot"] for seat in ann.room["seats"]] == [None, None, "easy", "easy"]


async def test_a_start_without_filling_drops_the_empty_seats(site):
    (ann,) = await site.table("Ann", start=False)
    assert await ann.ask("start", fill=False) == "wrong_phase"
    await ann.do("set_seat", seat=1, bot="hard")
    bob = await site.join(ann.code, "Bob", node=1)
    await ann.do("set_seat", seat=1, bot=None)
    await ann.do("start", fill=False)
    await site.in_step(ann, bob)
    assert (names(bob), bob.room["you"], bob.room["settings"]["seats"]) == (["Ann", "Bob"], 1, 2)
    assert bob.game["counts"] == [7, 7]


async def test_a_preset_resets_the_rules_and_other_keys_stay(site):
    (ann,) = await site.table("Ann", start=False, rules={"action_cards": True}, turn_seconds=20)
    await ann.do("configure", settings={"rules": {"target": None}, "seats": 6})
    rules = ann.room["settings"]["rules"]
    assert (rules["action_cards"], rules["target"], len(names(ann))) == (True, None, 6)

    await ann.do("configure", settings={"preset": "basic", "rules": {"stack_twos": True}})
    rules = ann.room["settings"]["rules"]
    assert (rules["action_cards"], rules["hand_size"], rules["stack_twos"]) == (False, 5, True)
    assert ann.room["settings"]["turn_seconds"] == 20


@pytest.mark.parametrize(
    ("started", "command", "fields", "code"),
    [
        (False, "configure", {"settings": {"seats": 2}}, "bad_message"),  # Cy sits in the third
        (False, "configure", {"settings": {"daily": "today"}}, "bad_message"),
        (False, "set_seat", {"seat": 0, "bot": "easy"}, "bad_message"),
        (False, "set_seat", {"seat": 4, "bot": "easy"}, "bad_message"),
        (False, "to_lobby", {}, "wrong_phase"),
        (False, "draw", {"step": 0}, "wrong_phase"),
        (False, "ready", {"round": 0}, "wrong_phase"),
        (False, "pause", {}, "wrong_phase"),
        (True, "start", {}, "wrong_phase"),
        (True, "configure", {"settings": {}}, "wrong_phase"),
        (True, "set_seat", {"seat": 1, "bot": None}, "wrong_phase"),
        (True, "ready", {"round": 1}, "wrong_phase"),
        (True, "ready", {"round": 0}, "stale"),
    ],
)
async def test_a_refused_command_changes_nothing(site, started, command, fields, code):
    ann, *_ = await site.table("Ann", "Bob", "Cy", start=started)
    before = await site.stored(ann.code)
    assert await ann.ask(command, **fields) == code
    assert await site.stored(ann.code) == before


async def test_only_the_host_runs_the_table(site):
    _, bob = await site.table("Ann", "Bob", start=False)
    for command in ("start", "to_lobby", "configure", "set_seat", "lock"):
        assert await bob.ask(command, settings={}, seat=2, bot=None, locked=True) == "not_host"


async def test_a_removed_person_is_closed_on_every_node_and_cannot_return(site):
    ann, bob = await site.table("Ann", "Bob")
    tab = await site.rejoin(bob, node=0)
    await ann.do("set_seat", seat=1, bot="easy")
    assert [await bob.closed(), await tab.closed()] == [4410, 4410]
    assert (await site.rejoin(bob, watch=True)).close_code == 4410
    assert (ann.seat(1)["bot"], ann.game["counts"][1]) == ("easy", 5)


async def test_a_person_whose_seat_is_freed_watches_and_may_return_even_when_locked(site):
    ann, bob, cy = await site.table("Ann", "Bob", "Cy")
    await ann.do("lock", locked=True)
    await cy.drop()
    for seat in (1, 2):
        await ann.do("set_seat", seat=seat, bot="easy", may_return=True)
    await site.in_step(ann, bob)
    assert (bob.room["you"], bob.hand, ann.seat(1)["bot"]) == (None, "", "easy")

    await ann.do("to_lobby")
    await ann.do("set_seat", seat=2, bot=None)
    assert (await site.rejoin(cy)).room["you"] == 2


async def test_a_locked_table_keeps_those_present_and_turns_newcomers_away(site):
    ann, bob = await site.table("Ann", "Bob")
    tv = await site.join(ann.code, "TV", watch=True)
    await ann.do("lock", locked=True)
    await tv.drop()
    await ann.until(lambda: not ann.room["watchers"])
    site.clock.advance(600)
    assert (await site.rejoin(bob)).room["you"] == 1
    assert (await site.rejoin(tv, watch=True)).close_code is None
    assert (await site.join(ann.code, "Cy", watch=True)).close_code == 4403

    await ann.do("lock", locked=False)
    assert (await site.join(ann.code, "Cy")).close_code is None


@pytest.mark.parametrize(("started", "after"), [(False, None), (True, "Rex")])
async def test_leaving_closes_every_tab_and_frees_the_seat(site, started, after):
    ann, bob = await site.table("Ann", "Bob", start=started, bot_delay_ms=3000)
    tab = await site.rejoin(ann, node=1)
    await ann.send("leave")
    assert [await ann.closed(), await tab.closed()] == [1000, 1000]
    await site.in_step(bob)
    assert (names(bob)[0], bob.room["host"]) == (after, 1)


async def test_standing_gives_the_seat_to_whoever_has_waited_longest(site):
    ann, bob = await site.table("Ann", "Bob", start=False, seats=2)
    cy = await site.join(ann.code, "Cy", watch=True)
    di = await site.join(ann.code, "Di", node=1)
    await cy.do("sit")
    await bob.do("stand")
    await site.in_step(ann, bob, cy, di)
    assert (names(ann), di.room["you"], bob.room["you"]) == (["Ann", "Di"], 1, None)
    assert ann.room["watchers"] == [
        {"name": "Cy", "waiting": True, "person": 2},
        {"name": "Bob", "waiting": False, "person": 1},
    ]


async def test_a_late_arrival_watches_and_is_dealt_in_at_the_next_round(site):
    (ann,) = await site.table("Ann", seats=3)
    await site.arrange(ann.code, "KH", "2C", "3C", top="5H")
    bob = await site.join(ann.code, "Bob", node=1)
    assert (bob.room["you"], bob.room["waiting"], bob.game["hand"]) == (None, True, [])
    assert bob.events[0]["hand"] == []

    await ann.move("play", card="KH")
    assert await bob.ask("ready", round=1) == "not_seated"
    await ann.do("ready", round=1)
    await bob.until(lambda: bob.game["round"] == 2)
    assert (names(bob), bob.room["you"], len(bob.game["hand"])) == (["Ann", "Bob", "Juno"], 1, 5)


async def test_ten_people_on_two_nodes_ask_for_the_last_seat(site):
    ann, bob, _ = await site.table("Ann", "Bob", "Cy", start=False)
    crowd = await asyncio.gather(*(site.join(ann.code, f"P{n}", node=n % 2) for n in range(10)))
    await site.in_step(*crowd)
    assert [each.room["you"] for each in crowd if each.room["you"] is not None] == [3]

    twin = new_token()
    twins = [site.join(ann.code, "Twin", twin, node) for node in (0, 1)]
    await asyncio.gather(bob.send("leave"), *twins, ann.do("start"), bob.closed())
    room = (await site.stored(ann.code)).room
    seated = [seat.identity for seat in room.seated().values()]
    assert (len(seated), len(room.at_the_table())) in [(3, 13), (4, 13)]
    assert sorted(seated) == sorted(room.with_role("seated"))


async def test_a_seat_is_still_its_owners_when_every_place_is_taken(redis_url):
    async with Site(redis_url, limits=Limits(watchers=50, sockets=26)) as site:
        ann, bob = await site.table("Ann", "Bob", seats=2)
        await bob.drop()
        for n in range(50):
            assert (await site.join(ann.code, f"W{n}", node=n % 2)).close_code is None
        assert (await site.join(ann.code, "Late", node=0)).close_code == 1013
        assert (await site.join(ann.code, "Late", node=1)).close_code == 4409
        assert (await site.rejoin(bob, node=0)).hand == bob.hand


async def test_a_reaction_reaches_everyone_once(site):
    ann, bob = await site.table("Ann", "Bob")
    await bob.do("react", reaction="clap")
    await site.in_step(ann)
    reacted = {"e": "reacted", "seat": 1, "name": "Bob", "reaction": "clap", "person": 1}
    assert ann.events[-1] == reacted
    assert [event["e"] for event in (await site.rejoin(ann)).events] == ["dealt"]
    assert await bob.ask("react", reaction="you lose!") == "bad_message"
