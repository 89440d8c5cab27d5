"""Whole matches, on real sockets and two nodes."""

import asyncio

import pytest

from crazy_eights_protocol.rules import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
async def test_two_people_on_two_nodes_and_two_bots_finish_a_match(site, preset):
    target = 100 if preset in ("classic", "huit_americain", "hundred_and_one") else 10
    ann, bob = await site.table("Ann", "Bob", preset=preset, rules={"target": target})
    await asyncio.gather(ann.play_to("match_over"), bob.play_to("match_over"))

    scores, winner = ann.game["scores"], ann.game["result"]["match_winner"]
    assert bob.game["result"] == ann.game["result"]
    assert ann.events[-1] == {"e": "match_over", "winner": winner}
    rules, endings = PRESETS[preset], [each for each in ann.events if each["e"] == "round_over"]
    if rules.countdown:
        assert (len(endings), sum(scores), winner) == (1, 0, endings[0]["winner"])
    elif rules.scoring == "penalty":
        assert max(scores) >= target and scores[winner] == min(scores)
        assert sum(sum(ending["penalties"]) for ending in endings) == sum(scores)
    elif rules.scoring == "knockout":
        assert [seat for seat, score in enumerate(scores) if score < target] == [winner]
    elif rules.scoring == "places":
        assert scores[winner] == max(scores) >= target and sum(scores) == 6 * len(endings)
    else:
        assert [seat for seat, score in enumerate(scores) if score >= target] == [winner]
        assert sum(ending["points"] for ending in endings) == sum(scores)
    assert [message for message in ann.messages + bob.messages if message["t"] == "error"] == []
