"""Cups through their routes and sockets, on two nodes."""

import asyncio
from collections import Counter

import pytest
from msgspec.structs import replace

from crazy_eights.features.cups import cup as cups
from crazy_eights.features.cups.cup import Entry
from crazy_eights.features.cups.rounds import Rounds
from crazy_eights.features.cups.store import CupStore
from crazy_eights.features.cups.watching import Watching
from crazy_eights.features.people.devices import hash_token
from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from crazy_eights.rooms.effects import FixtureDecided
from crazy_eights_protocol.cups import CupWanted
from crazy_eights_protocol.refusals import Refusal
from tests.features.cups.night import Night
from tests.features.moderation.test_admin import SECRET, act
from tests.features.people.calls import call, delete, refusal, stored_bytes
from tests.support.site import Site, eventually
from tools.harness.player import new_token, sensible_move


async def test_a_cup_is_played_to_its_end_and_is_in_each_history(site):
    night = await Night.of(site, *"ABCDE", seats=3)
    for round in (1, 2):
        players = await night.play(round)
        assert sorted(Counter(player.code for player in players).values()) == [2, 3]
    cup = await night.ask("GET", by="A")
    assert (cup["round"], cup["phase"], cup["url"]) == (2, "over", f"{site.url}/cup/{night.code}")
    assert {row["played"] for row in cup["standings"]} == {2}
    assert sum(row["points"] for row in cup["standings"]) == 2 * 5 * 6
    assert players[0].seat(players[0].room["you"])["name"] == "A"
    assert await players[0].ask("ready", round=players[0].game["round"]) == "wrong_phase"

    own = next(row for row in cup["standings"] if row["id"] == cup["you"])
    (listed,) = (await call(site, "GET", "/me/cups", night.tokens["A"]))["cups"]
    assert (listed["name"], listed["place"], listed["players"]) == ("Friday", own["place"], 5)
    games = await call(site, "GET", "/me/games", night.tokens["A"])
    assert ([game["kind"] for game in games["finished"]], games["open"]) == (["cup", "cup"], [])
    (exported,) = (await call(site, "GET", "/me/export", night.tokens["A"]))["cups"]
    assert (exported["your_name"], exported["points"]) == ("A", own["points"])
    sheet = await site.request("GET", f"/api/cups/{night.code}/results.csv")
    assert sheet.headers["Content-Type"].startswith("text/csv") and sheet.text.count("\n") == 6

    assert await night.refusal("POST", "/rounds", {"round": 3}) == (400, "cup_over")
    await night.ask("PATCH", body={"rounds": 3})
    assert (await night.start(3))["phase"] == "playing"


async def test_a_round_starts_once_and_only_for_the_organiser(site):
    night = await Night.of(site, "A")
    assert await night.refusal("POST", "/rounds", {"round": 1}) == (400, "cup_too_few")
    for name in "BCD":
        await night.join(name)
    assert await night.refusal("POST", "/rounds", {"round": 1}, "A") == (403, "cup_organiser")
    assert await night.refusal("POST", "/rounds", {"round": 2}) == (400, "bad_message")
    answers = await asyncio.gather(*(night.start(1, node) for node in (0, 1, 0, 1)))
    answers.append(await night.start(1))
    assert len({repr(answer["tables"]) for answer in answers}) == 1
    assert await night.refusal("POST", "/rounds", {"round": 2}) == (400, "cup_playing")


async def test_a_waiting_phone_hears_of_its_table_and_a_latecomer_waits_a_round(site):
    night = await Night.of(site, "A", "B")
    version = (await night.ask("GET"))["version"]
    waiting = asyncio.create_task(night.ask("GET", f"?after={version}&top=0", by="B", node=1))
    await eventually(lambda: site.nodes[1].context[Watching]._waiters.get(night.code))
    await night.start(1)
    called = await waiting
    assert called["table"] and [row["name"] for row in called["standings"]] == ["B"]
    assert (await night.join("Late"))["table"] is None
    late = await site.join(called["table"], "Late", night.tokens["Late"])
    assert (late.room["you"], late.game["hand"], await late.ask("sit")) == (None, [], "forbidden")
    await night.ask("DELETE", f"/tables/{called['table']}")
    await night.start(2)
    assert len((await night.sit("Late")).game["hand"]) == 3


async def test_somebody_absent_holds_nobody_up_and_gets_no_points(site):
    night = await Night.of(site, "Here", "Away")
    await night.start(1)
    here = await night.sit("Here")
    assert here.room["settings"]["turn_seconds"] == 30
    site.clock.advance(10)
    await here.until(lambda: here.seat(1 - here.room["you"])["autoplay"])
    playing = asyncio.create_task(here.play_to("match_over"))
    while not playing.done():
        site.clock.advance(1)
        await asyncio.sleep(0.005)
    rows = await night.rows("points", "played")
    assert rows["Away"] == (0, 0) and rows["Here"][1] == 1


async def test_a_phone_left_on_the_desk_gets_a_short_clock_until_it_moves(site):
    night = await Night.of(site, "A", "B")
    await night.start(1)
    both = [await night.sit("A"), await night.sit("B", 1)]
    idle, keen = sorted(both, key=lambda player: player.room["you"])
    code = (await night.ask("GET", by="A"))["table"]
    await site.arrange(code, "2H 3H 4H 6H 7H 9H", "TH JH QH KH AH", top="5H", turn=0)
    clocks = []
    for moves in (False, False, False, True, True):
        await idle.until(lambda: idle.game["legal"] and len(idle.game["hand"]) == 6 - len(clocks))
        clocks.append(round(idle.game["clock_ms"] / 5000) * 5)
        if moves:
            await idle.send(**sensible_move(idle.game))
        else:
            site.clock.advance(clocks[-1])
        await keen.until(lambda: keen.game["legal"] and keen.game["counts"][0] == 6 - len(clocks))
        assert keen.game["clock_ms"] > 20_000
        await keen.send(**sensible_move(keen.game))
    assert clocks == [30, 30, 5, 5, 30]


@pytest.mark.parametrize("fault", ["nobody came", "all dropped", "the room was lost"])
async def test_a_table_with_nobody_at_it_ends_by_itself(site, fault):
    night = await Night.of(site, "A", "B")
    code = (await night.start(1))["tables"][0]["code"]
    if fault == "all dropped":
        await (await night.sit("A")).drop()
        await eventually(lambda: not site.nodes[0].node.rooms)
        site.clock.advance(90)
        assert await night.refusal("POST", "/rounds", {"round": 2}) == (400, "cup_playing")
    elif fault == "the room was lost":
        await site.redis.delete(site.nodes[0].services.store.keys.room(code))
    assert await night.has_phase("playing")
    site.clock.advance(31)
    await eventually(lambda: night.has_phase("between"))
    assert await night.rows("played") == {"A": (int(fault == "all dropped"),), "B": (0,)}


async def test_the_organiser_ends_a_slow_table_as_it_stands(site):
    night = await Night.of(site, "A", "B")
    await night.start(1)
    one, other = sorted(
        [await night.sit("A"), await night.sit("B", 1)], key=lambda p: p.room["you"]
    )
    names = [seat["name"] for seat in other.room["seats"]]
    await site.arrange(one.code, "KH 2C 3C", "4C", top="5H")
    assert await night.refusal("DELETE", f"/tables/{one.code}", by="A") == (403, "cup_organiser")
    assert await night.refusal("DELETE", "/tables/K7M2QX") == (404, "no_table")
    for _ in range(2):
        await night.ask("DELETE", f"/tables/{one.code}")
    await other.until(lambda: other.game is None)
    assert (await call(site, "GET", "/me/games", other.token))["open"] == []
    assert await night.rows("points", "played") == {names[0]: (0, 1), names[1]: (12, 1)}


async def test_the_organiser_renames_removes_and_hands_on(site):
    night = await Night.of(site, "Rude", "Ann", "Cy", seats=3)
    await night.start(1)
    rude, ann = await night.sit("Rude"), await night.sit("Ann", 1)
    seat = rude.room["you"]
    await night.ask("PATCH", "/players/0", {"name": " ann "})
    await ann.until(lambda: ann.seat(seat)["name"] == "ann 2")
    await rude.do("rename", name="Rude")
    await night.join("Rude")
    assert rude.seat(seat)["name"] == "ann 2" and "ann 2" in await night.rows()

    await night.ask("DELETE", "/players/0")
    await ann.until(lambda: ann.seat(seat)["bot"])
    assert [(await night.ask("GET", by=who))["removed"] for who in ("Rude", "Ann")] == [True, False]
    assert await rude.ask("sit") == "forbidden"
    assert await night.refusal("POST", "/players", {"name": "R"}, "Rude") == (403, "cup_removed")
    assert (await night.ask("DELETE", "/players/me", by="Cy"))["players"] == 1

    assert await night.refusal("PATCH", body={"organiser": 0}) == (404, "cup_player")
    await night.ask("PATCH", body={"organiser": 1})
    assert await night.refusal("PATCH", body={"rounds": 5}) == (403, "cup_organiser")
    assert (await night.ask("PATCH", body={"rounds": 5}, by="Ann"))["rounds"] == 5


async def test_a_result_counts_once_though_its_node_died_and_the_site_restarted(site):
    night = await Night.of(site, "A", "B")
    await night.start(1)
    players = [await night.sit(name) for name in "AB"]

    async def die(*_):
        raise TimeoutError

    site.nodes[0].context[CupStore].change = die
    await asyncio.gather(*(player.play_to("match_over") for player in players))
    assert await night.has_phase("playing")
    for node in site.nodes:
        await node.stop()
    site.nodes.clear()
    node = await site.add_node()
    site.clock.advance(6)
    await node.node.jobs.run_those_due()
    await eventually(lambda: night.has_phase("between"))
    fixture = (await site.stored(players[0].code)).room.fixture
    await node.context[Rounds].count(FixtureDecided(players[0].code, night.code, fixture.result))
    assert sorted((await night.rows("points", "played")).values()) == [(0, 1), (12, 1)]


async def test_deletion_leaves_no_name_even_at_a_table_never_visited(site):
    night = await Night.of(site, "Ann", "Bob")
    await night.join("Zebedee", night.organiser)
    await night.start(1)
    assert "Zebedee" in await stored_bytes(site)
    await delete(site, night.organiser)
    assert "Zebedee" not in await stored_bytes(site)
    ann = await night.sit("Ann")
    assert "Zebedee" not in repr(ann.room)
    cup = await night.ask("GET", by="Ann")
    assert cup["organising"] and [row["name"] for row in cup["standings"]] == ["Ann", "Bob"]


async def test_the_operator_renames_in_a_cup_and_bans_from_it(redis_url):
    async with Site(redis_url, site=SiteSettings(admin_secret=SECRET)) as site:
        night = await Night.of(site, "Rude")
        person = hash_token(night.tokens["Rude"])
        await act(site, "rename", person=person, name="Robert")
        assert list(await night.rows()) == ["Robert"]
        await act(site, "ban", person=person)
        assert await night.refusal("POST", "/players", {"name": "R"}, "Rude") == (403, "banned")


async def test_thirty_behind_one_address_meet_no_limit(redis_url):
    async with Site(redis_url, nodes=1, limits=Limits()) as site:
        night = await Night.of(site, seats=4)
        await asyncio.gather(*(night.join(f"Pupil {number}") for number in range(30)))
        await night.start(1)
        players = await asyncio.gather(*map(night.sit, night.tokens))
        assert [len(player.game["hand"]) for player in players] == [3] * 30


async def test_with_partners_bots_fill_a_short_table(site):
    night = await Night.of(site, *"ABC", seats=4, rules={"partners": True})
    await night.start(1)
    seats = (await night.sit("A")).room["seats"]
    assert [bool(seat["bot"]) for seat in seats] == [False, False, False, True]


def test_a_cup_takes_500():
    cup = cups.new_cup(CupWanted("Big", 4, 3), "organiser", 0)
    cup = replace(cup, entries=tuple(Entry(str(number), str(number)) for number in range(499)))
    full = cups.join(cup, "last", "Last", None)
    assert cups.join(full, "last", "Last", None) == full
    with pytest.raises(Refusal, match="at most 500"):
        cups.join(full, "one more", "Late", None)


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        ({"name": " \u200b"}, "cup_name"),
        ({"seats": 1}, "bad_message"),
        ({"rounds": 21}, "bad_message"),
        ({"rules": {"nonsense": 1}}, "bad_message"),
    ],
)
async def test_a_bad_wish_is_refused(site, wanted, why):
    wanted = {"name": "Friday", "seats": 4, "rounds": 3} | wanted
    assert await refusal(site, "POST", "/cups", new_token(), wanted) == (400, why)
    assert await refusal(site, "GET", "/cups/K7M2QXW", None) == (404, "no_cup")
