"""A bug is not an outage."""

import logging

import pytest

from crazy_eights.bots import levels
from crazy_eights.rooms import commands
from crazy_eights.rooms.bot_player import BotPlayer
from crazy_eights_protocol.commands import Play
from tests.support.site import Site, eventually


def errors(caplog):
    return [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.parametrize("fault", [lambda sight: 1 / 0, lambda sight: Play(sight.game.step, "XR")])
async def test_medium_moves_for_a_bot_that_always_fails(redis_url, monkeypatch, caplog, fault):
    choose = levels.choose

    def broken(level, sight, chance):
        return fault(sight) if level == "hard" else choose(level, sight, chance)

    monkeypatch.setattr(levels, "choose", broken)
    async with Site(redis_url, nodes=1) as site:
        (ann,) = await site.table("Ann", bots="hard")
        await ann.play_to("round_over", "match_over")
    assert {"t": "waiting"} not in ann.messages
    assert len(errors(caplog)) == 1


async def test_any_other_bug_closes_its_own_room_and_no_other(redis_url, monkeypatch, caplog):
    monkeypatch.setattr(commands, "_pause", lambda *given: 1 / 0)
    async with Site(redis_url, nodes=1) as site:
        (ann, bob), (cy,) = await site.table("Ann", "Bob"), await site.table("Cy")
        await ann.send("pause")
        assert [await ann.closed(), await bob.closed()] == [1011, 1011]

        async def shown_away():
            return not (await site.stored(ann.code)).room.nodes()

        await eventually(shown_away)
        assert (await site.rejoin(ann)).hand == ann.hand
        await cy.play_to("round_over", "match_over")
    assert len(errors(caplog)) == 1


async def test_a_bug_in_a_hint_closes_only_the_socket_that_asked(redis_url, monkeypatch, caplog):
    monkeypatch.setattr(BotPlayer, "hint", lambda *given: 1 / 0)
    async with Site(redis_url, nodes=1) as site:
        (ann,) = await site.table("Ann")
        tv = await site.join(ann.code, "TV", watch=True)
        await ann.send("hint", step=ann.game["step"])
        assert await ann.closed() == 1011
        await tv.caught_up()
    assert {"t": "waiting"} not in tv.messages
    assert len(errors(caplog)) == 1
