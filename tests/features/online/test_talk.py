from random import Random

import pytest

from crazy_eights.node.limits import Limits
from crazy_eights.node.site import SiteSettings
from crazy_eights_protocol.commands import Configure, React, Rename, Say, Start
from crazy_eights_protocol.settings import SettingsPatch
from tests.features.online.tables import PublicTable, hello, quick_match
from tests.support.site import Site
from tools.fuzz.checked_room import CheckedRoom


def friends(**settings):
    table = CheckedRoom(Random(8), **settings)
    table.arrive("bob", hello("Bob"))
    table.arrive("wes", hello("Wes", watch=True))
    return table


def heard(table, who):
    return [event["text"] for event in table.screens[who].events if event["e"] == "said"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Nice\none,   Bob ", "Nice one, Bob"),
        ("<b>http://example.com</b>", "<b>http://example.com</b>"),
        ("\u202egnp.exe\x00", "gnp.exe"),
        ("a" + "\u0353" * 100, "a" + "\u0353" * 15),
        (" \u200b\u2800", None),
    ],
)
def test_a_line_is_one_line_of_plain_text(typed, shown):
    table = friends()
    assert table.obey("ann", Say(typed)) == bool(shown)
    assert heard(table, "bob") == ([shown] if shown else [])


def test_among_strangers_there_are_only_set_phrases():
    table = PublicTable("ann", "bob")
    assert not table.obey("ann", Say("Visit my site"))
    assert table.obey("ann", Say(phrase="sorry")) and table.obey("ann", Say("good game!"))
    assert table.obey("ann", React("clap"))
    phrases = [event.get("phrase") for event in table.screens["bob"].events[-3:]]
    assert (phrases, table.screens["bob"].room["voice"]) == (
        ["sorry", "good_game", None],
        "phrases",
    )


@pytest.mark.parametrize(
    ("talk", "who", "says", "reacts"),
    [
        ("players", "bob", True, True),
        ("players", "wes", False, True),
        ("everybody", "wes", True, True),
        ("off", "ann", False, False),
    ],
)
def test_the_host_decides_who_talks_during_a_round(talk, who, says, reacts):
    table = friends()
    assert table.obey("wes", Say("Good luck, both"))
    table.obey("ann", Start())
    assert not table.obey("bob", Configure(SettingsPatch(talk=talk)))
    assert table.obey("ann", Configure(SettingsPatch(talk=talk)))
    assert (table.obey(who, Say("She has an eight")), table.obey(who, React("wow"))) == (
        says,
        reacts,
    )


def test_listing_a_table_filters_its_names_and_forgets_what_friends_said():
    table = friends()
    table.obey("bob", Rename("Shit"))
    table.obey("bob", Say("Our secret"))
    assert table.room.people["bob"].name == "Shit"
    table.obey("ann", Configure(SettingsPatch(listed=True)))
    table.arrive("cy", hello("Merde"))
    table.obey("ann", Configure(SettingsPatch(listed=False)))
    table.obey("cy", Rename("Fuck"))
    seen = repr((table.screens["cy"].room, table.screens["cy"].events))
    assert not [word for word in ("Shit", "Merde", "Fuck") if word in seen]
    assert table.room.talk == ()
    assert not table.obey("cy", Say("I am still a stranger"))


async def test_a_returning_player_sees_the_last_lines_and_no_record_has_them(site):
    ann, bob = await site.table("Ann", "Bob", seats=2)
    for number in range(12):
        await ann.do("say", text=f"Line {number}")
    assert await ann.ask("say", text="x" * 201) == "bad_message"
    await bob.until(lambda: bob.events[-1].get("text") == "Line 11")
    assert bob.events[-1] == {"e": "said", "person": 0, "name": "Ann", "seat": 0, "text": "Line 11"}
    back = await site.rejoin(bob)
    assert [line["text"] for line in back.messages[0]["talk"]] == [
        f"Line {n}" for n in range(2, 12)
    ]
    assert b"Line" not in (await site.stored(ann.code)).room.log


async def test_an_operator_may_let_strangers_type_and_the_rate_is_limited(redis_url):
    options = {"site": SiteSettings(strangers_may_type=True), "limits": Limits(lines_per_minute=2)}
    async with Site(redis_url, nodes=1, **options) as site:
        ann, _ = await quick_match(site, "Ann", "Bob")
        answers = [await ann.ask("say", text="Where are you from?") for _ in range(3)]
        assert answers == [None, None, "rate_limited"]
