"""The judge is shown a real game, and then the same game with one thing wrong."""

import copy
import json

import pytest
import pytest_asyncio

from tests.faults.stories import FREE_DRAW, finish_round
from tests.support.site import Site
from tools.harness.player import new_token
from tools.soak.fleet import WitnessedPlayer
from tools.soak.judge import Witness, judge


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def true_history(redis_url):
    """Ann draws twice at steps 2 and 3, Bob comes back by a sync, and they play the round out."""
    witnesses = ann, bob = Witness(new_token()), Witness(new_token())
    async with Site(redis_url, nodes=1) as site:
        code = await site.create(ann.token, seats=2, **FREE_DRAW)

        async def join(witness):
            site.players.append((await WitnessedPlayer.connect(site.url, code)).testify(witness))
            return await site.players[-1].hello()

        first, second = await join(ann), await join(bob)
        await first.do("start")
        await first.move("draw")
        await first.move("draw")
        await second.until(lambda: second.game and second.game["step"] == first.game["step"])
        await second.drop()
        await finish_round(first, await join(bob))
        return witnesses, [(await site.request("GET", f"/api/rooms/{code}/rounds/1")).content]


def update_at(witness, step):
    return next(each for each in witness.received if (each.get("game") or {}).get("step") == step)


def a_card_that_is_seen_to_fall_and_is_not_in_the_record(ann, bob, record):
    plays = (event for each in bob.received for event in each["events"] if event["e"] == "played")
    next(plays)["card"] = record["starter"]


def a_sync_that_takes_a_move_back(ann, bob, record):
    earlier = update_at(ann, 1)
    at = ann.received.index(update_at(ann, 2))
    ann.received.insert(at + 1, earlier | {"sync": True})


def a_move_that_a_socket_is_never_told(ann, bob, record):
    ann.received.remove(update_at(ann, 2))


def a_move_that_is_announced_twice(ann, bob, record):
    ann.received.insert(ann.received.index(update_at(ann, 2)), update_at(ann, 2))


def one_draw_that_takes_two_cards(ann, bob, record):
    ann.sent.remove({"t": "draw", "step": 2})


def two_tables_under_one_version(ann, bob, record):
    update_at(bob, 1)["game"]["turn"] = 1


def a_drawn_card_that_is_shown_to_another_seat(ann, bob, record):
    update_at(bob, 1)["events"].append({"e": "peeked", "at": update_at(ann, 2)["game"]["hand"][-1]})


def the_seed_before_the_end(ann, bob, record):
    update_at(ann, 2)["game"]["seed"] = record["seed"]


def a_token_in_an_error(ann, bob, record):
    ann.received.append({"t": "error", "message": f"It is the turn of {bob.token}."})


def refuse(ann, bob, step=1, **changes):
    """Ann plays the first of Bob's cards for `step`, and is refused at step 1."""
    card = update_at(bob, 1)["game"]["hand"][0]
    ann.sent.append({"t": "play", "step": step, "card": card})
    refusal = {"t": "error", "cause": "not_in_hand", "values": {"card": card}} | changes
    ann.received.insert(ann.received.index(update_at(ann, 1)) + 1, refusal)


def a_refusal_that_quotes_another_card_than_was_named(ann, bob, record):
    refuse(ann, bob, values={"card": update_at(bob, 1)["game"]["hand"][1]})


def a_refusal_that_quotes_a_card_named_for_another_step(ann, bob, record):
    refuse(ann, bob, step=2)


def a_refusal_that_says_where_the_named_card_is(ann, bob, record):
    refuse(ann, bob, message=f"Bob holds {update_at(bob, 1)['game']['hand'][0]}.")


def a_refusal_that_adds_a_card_to_the_named_one(ann, bob, record):
    named, other = update_at(bob, 1)["game"]["hand"][:2]
    refuse(ann, bob, values={"card": named, "top": other})


def a_refusal_of_another_kind_that_quotes_a_hidden_card(ann, bob, record):
    refuse(ann, bob, cause="does_not_fit")


def a_player_who_never_sees_the_end(ann, bob, record):
    bob.received.pop()


def test_it_has_no_objection_to_what_really_happened(true_history):
    assert judge(*true_history) == []


def test_a_seat_may_be_told_that_it_lacks_the_card_which_it_named(true_history):
    witnesses, records = copy.deepcopy(true_history)
    refuse(*witnesses)
    assert judge(witnesses, records) == []


@pytest.mark.parametrize(
    ("tamper", "verdict"),
    [
        (a_card_that_is_seen_to_fall_and_is_not_in_the_record, "lost"),
        (a_sync_that_takes_a_move_back, "lost"),
        (a_move_that_a_socket_is_never_told, "lost"),
        (a_move_that_is_announced_twice, "doubled"),
        (one_draw_that_takes_two_cards, "doubled"),
        (two_tables_under_one_version, "forked"),
        (a_drawn_card_that_is_shown_to_another_seat, "leaked"),
        (the_seed_before_the_end, "leaked"),
        (a_token_in_an_error, "leaked"),
        (a_refusal_that_quotes_another_card_than_was_named, "leaked"),
        (a_refusal_that_quotes_a_card_named_for_another_step, "leaked"),
        (a_refusal_that_says_where_the_named_card_is, "leaked"),
        (a_refusal_that_adds_a_card_to_the_named_one, "leaked"),
        (a_refusal_of_another_kind_that_quotes_a_hidden_card, "leaked"),
        (a_player_who_never_sees_the_end, "unfinished"),
    ],
)
def test_it_objects_to(true_history, tamper, verdict):
    witnesses, records = copy.deepcopy(true_history)
    tamper(*witnesses, json.loads(records[0]))
    assert {objection.kind for objection in judge(witnesses, records)} == {verdict}
