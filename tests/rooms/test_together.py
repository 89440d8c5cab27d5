"""Several people round one device, on a node and on the device itself."""

import json

import pytest

from tests.features.people.calls import delete
from tests.support.device import OfflinePlayer
from tests.support.site import Site
from tools.harness.player import new_token, sensible_move

FAMILY = {
    "seats": 4,
    "here": [{"seat": 1, "name": " Ben\n", "face": "cap"}, {"seat": 3, "name": "ben"}],
    "rules": {"target": None},
}


@pytest.fixture
async def site(redis_url):
    async with Site(redis_url, nodes=1) as site:
        yield site


async def deal(site, **settings):
    token = new_token()
    tablet = await site.join(await site.create(token, **FAMILY | settings), "Ann", token)
    await tablet.do("start")
    return tablet


async def play_out(tablet):
    while True:
        await tablet.until(lambda: tablet.game["turn"] != 2)
        if tablet.game.get("result"):
            return
        await tablet.do("look", seat=tablet.game["turn"])
        await tablet.do(**sensible_move(tablet.game))


async def test_a_socket_is_sent_a_hand_only_when_it_asks_on_that_seats_turn(site):
    tablet = await deal(site)
    assert [seat["name"] for seat in tablet.room["seats"]] == ["Ann", "Ben", "Nova", "ben 2"]
    assert (tablet.room["kind"], tablet.room["you"], tablet.hand) == ("together", None, "")
    await site.arrange(tablet.code, "5C 9D", "KS QS", "2H 3H", "4D 6D", top="5H", stock="JD")
    tablet.messages.clear()
    refusals = [await tablet.ask("look", seat=seat) for seat in (1, 2, 7)]
    assert refusals == ["not_your_turn", "not_seated", "not_seated"]

    await tablet.do("look", seat=0)
    assert (tablet.room["you"], tablet.hand) == (0, "5C 9D")
    await tablet.move("play", card="5C")
    assert not any(card in json.dumps(tablet.messages) for card in ("KS", "QS", "2H", "4D"))

    await tablet.do("look", seat=1)
    await tablet.move("draw")
    assert tablet.hand == "KS QS JD"
    for hidden in (await site.rejoin(tablet), tablet):
        if hidden is tablet:
            await tablet.do("look", seat=None)
        shown = json.dumps([hidden.game, hidden.events[-2:], hidden.room])
        assert not any(card in shown for card in ("KS", "JD", "9D"))


async def test_nobody_else_gets_in_and_the_owners_screen_is_shown_no_hand(site):
    tablet = await deal(site)
    assert await (await site.join(tablet.code, "Eve")).closed() == 4403
    tv = await site.rejoin(tablet, screen=True)
    assert await tv.ask("look", seat=0) == "not_seated"


async def test_a_round_is_in_no_record_and_the_next_is_dealt_unseen(site):
    tablet = await deal(site)
    await play_out(tablet)
    assert (tablet.room["you"], tablet.game["result"]["against"]) == (None, None)
    assert (await site.request("GET", "/api/me/records", tablet.token)).json()["games"] == []
    await tablet.do("ready", round=1)
    assert (tablet.game["round"], tablet.hand) == (2, "")


async def test_open_hands_show_the_people_and_never_the_bots(site):
    tablet = await deal(site, open_hands=True)
    await site.arrange(tablet.code, "5C 9D", "KS QS", "2H 3H", "4D 6D", top="5H")
    await tablet.move("play", card="5C")
    hands = [seat.get("hand") for seat in tablet.room["seats"]]
    assert hands == [["9D"], ["KS", "QS"], None, ["4D", "6D"]]


async def test_deleting_the_owner_erases_everybodys_name(site):
    tablet, device = await deal(site), OfflinePlayer().deal(**FAMILY)
    await play_out(tablet)
    while not device.reports:
        device.send("look", seat=device.game["turn"])
        device.send(**sensible_move(device.game))
    answer = await site.request("POST", "/api/me/games", tablet.token, json=device.reports[0])
    games = (await site.request("GET", "/api/me/games", tablet.token)).json()["finished"]
    assert [game["kind"] for game in games] == ["together"] * 2
    for game in games:
        assert [each.get("name") for each in game["players"]] == ["Ann", "Ben", None, "ben 2"]
    assert (await site.request("GET", "/api/me/records", tablet.token)).json()["games"] == []

    await delete(site, tablet.token)
    for code in (tablet.code, answer.json()["code"]):
        record = await site.nodes[0].services.store.rooms.record(code, 1)
        assert b"Nova" in record and b"Ben" not in record
        assert "Ben" not in repr(await site.stored(code))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"here": [{"seat": 4, "name": "Ben"}]}, "its own seat, from 1 to 3"),
        ({"here": [{"seat": 1, "name": "Ben"}] * 2}, "its own seat"),
        ({"listed": True}, "cannot come with slow or listed"),
        ({"here": [], "open_hands": True}, "open_hands needs somebody here"),
    ],
)
def test_a_family_that_cannot_be_seated_is_told_why(change, words):
    _, answer = OfflinePlayer().request("POST", "api/rooms", FAMILY | change)
    assert words in answer["error"]["message"]
