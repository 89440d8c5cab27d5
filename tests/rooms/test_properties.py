"""Random legal play at random tables, as a room stores it and sends it."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from crazy_eights.game.cards import DECK
from crazy_eights.game.state import Deal
from crazy_eights.records.write import write_record
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.log import read_facts, write_facts
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.opening import new_room
from crazy_eights.rooms.seating.arrivals import Caller, arrive
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights.rooms.stored.snapshot import Revision, read_room, write_change, write_snapshot
from crazy_eights.rooms.updates import Updates, Viewer
from crazy_eights_protocol.commands import Hello, Start
from crazy_eights_protocol.events import Drew
from crazy_eights_protocol.settings import Settings
from tests.support.records import any_move
from tools.training.random_rules import random_rules

SEEDS = range(60)


def random_changes(seed):
    """Each change of a room from the deal to the round's end. Its people are named by seat."""
    chance = Random(seed)
    moment = Moment(0, lambda: chance.randbytes(32))
    seats = chance.randint(2, 12)
    settings = Settings(rules=random_rules(chance, seats), seats=seats)
    room = new_room("K7M2QX", settings, "0", moment)
    for who in [*map(str, range(settings.seats)), "None"]:
        room = arrive(room, Caller(who, who, Hello(1, "t" * 22, who)), "node", 1, moment).room
    change = obey(room, "0", Start(), moment)
    yield change
    while not change.room.game.round.ending:
        move = any_move(change.room.game, settings.rules, chance)
        change = move_by_bot(change.room, move, chance.random() < 0.1, moment)
        yield change


def random_round(seed):
    return ((change.room, change.facts) for change in random_changes(seed))


def some_states(seed):
    chance = Random(-seed)
    rooms = [room for room, _ in random_round(seed)]
    return chance.sample(rooms, 3)


def test_a_stored_room_and_a_stored_round_read_back_as_they_were():
    longest = 0
    for seed in SEEDS:
        first, *changes = random_changes(seed)
        revision, history = Revision(0, bytes(8), first.room), list(first.facts)
        entries = [write_snapshot(revision)]
        for number, change in enumerate(changes, 1):
            history += change.facts
            revision, entry = write_change(revision, change, number.to_bytes(8))
            entries = [*entries, entry] if revision.moves else [entry]
            if number % 10 == 0:
                assert read_room(entries) == revision, seed
        room, longest = revision.room, max(longest, len(changes))
        assert (read_room(entries), read_facts(room.log)) == (revision, history), seed
        names = [player.name for player in room.lineup.players]
        assert record_json(change.finished) == write_record(room.settings.rules, names, history), (
            seed
        )
    assert longest > 200


def with_hidden_cards_swapped(room, seat, chance):
    """Another room in which all that `seat` has not been shown is different."""
    round = room.game.round
    unseen = [*round.stock, *(c for at, hand in enumerate(round.hands) if at != seat for c in hand)]
    chance.shuffle(unseen)
    hands = tuple(
        hand if at == seat else tuple(unseen.pop() for _ in hand)
        for at, hand in enumerate(round.hands)
    )

    def others(cards):
        return tuple(chance.sample(DECK, len(cards)))

    def swapped(fact):
        if isinstance(fact, Deal):
            dealt = (hand if at == seat else others(hand) for at, hand in enumerate(fact.hands))
            return replace(fact, hands=tuple(dealt))
        if isinstance(fact, Drew) and fact.seat != seat:
            return replace(fact, cards=others(fact.cards))
        return fact

    round = replace(round, hands=hands, stock=tuple(unseen), seed=chance.randbytes(32))
    log = write_facts([swapped(fact) for fact in read_facts(room.log)])
    return replace(room, game=replace(room.game, round=round), log=log)


def sent_to(room, seat):
    """A sync, and then a whole update and a patch that bring the room's last few facts."""
    emptied = replace(room.game.round, hands=((),) * len(room.seats), turn=0)
    before, frames = replace(room, game=replace(room.game, round=emptied)), []
    for scope in ("move", "room"):
        updates, viewers = (
            Updates(before, 1, 0, "build"),
            [Viewer(str(seat), c) for c in (False, True)],
        )
        for viewer in viewers:
            updates.sync(viewer)
        frames += updates.next(Change(room, read_facts(room.log)[-3:], scope), 0, viewers)
        assert b"patch" in frames[-1]
        frames.append(updates.sync(viewers[0]))
    return frames


@pytest.mark.parametrize("watching", [False, True])
def test_swapping_cards_that_a_seat_cannot_see_changes_nothing_it_is_sent(watching):
    noticed = Counter()
    for seed in SEEDS:
        chance = Random(seed)
        for room in some_states(seed):
            if not room.game.round.ending:
                seat = None if watching else chance.randrange(len(room.seats))
                other = with_hidden_cards_swapped(room, seat, chance)
                assert sent_to(other, seat) == sent_to(room, seat), seed
                neighbour = 0 if seat else 1
                noticed[sent_to(other, neighbour) != sent_to(room, neighbour)] += 1
    assert noticed[True] > 100 > 8 > noticed[False]
