"""Random legal play at random tables, with every option and house rule, checked at each step."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from crazy_eights.game.cards import SUITS, fresh_deck
from crazy_eights.game.legal import check, legal_moves
from crazy_eights.game.state import Deal
from crazy_eights.game.turn import MAX_TURNS
from crazy_eights.node.link import pack
from crazy_eights.records.write import write_record
from crazy_eights.rooms.arrivals import Caller, arrive
from crazy_eights.rooms.change import Change, Moment
from crazy_eights.rooms.commands import obey
from crazy_eights.rooms.log import read_facts, write_facts
from crazy_eights.rooms.moves import move_by_bot
from crazy_eights.rooms.opening import new_room
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights.rooms.stored.snapshot import Revision, read_room, write_change, write_snapshot
from crazy_eights.rooms.updates import Scene, Viewer
from crazy_eights_protocol.commands import Draw, Hello, Pass, Play, Start
from crazy_eights_protocol.events import Drew, Played
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Rules, Settings

SEEDS = range(300)


def random_rules(chance):
    switches = [name for name, kind in Rules.__annotations__.items() if kind is bool]
    return Rules(
        hand_size=chance.choice([None, *range(3, 9)]),
        draw_limit=chance.choice([None, None, 1, 2, 3, 10]),
        starter_eight=chance.choice(["bottom", "shuffle"]),
        blocked=chance.choice(["nobody", "lowest_points", "fewest_cards"]),
        lead=chance.choice(["first_seat", "rotate"]),
        target=chance.choice([None, "by_seats", 10, 100]),
        skip_rank=chance.choice([None, "J", "Q"]),
        **{name: chance.random() < 0.5 for name in switches},
    )


def random_move(chance, game, rules):
    legal = legal_moves(game.round, rules)
    moves = [Draw(game.step)] * legal.draw + [Pass(game.step)] * legal.pass_
    for card in legal.play:
        others = next((list(group) for group in legal.groups if card in group), [card])
        others.remove(card)
        also = tuple(chance.sample(others, chance.randint(0, len(others))))
        moves.append(Play(game.step, card, chance.choice(SUITS), also, chance.random() < 0.8))
    return chance.choice(moves)


def random_changes(seed):
    """Each change of a room from the deal to the round's end. Its people are named by seat."""
    chance = Random(seed)
    moment = Moment(0, lambda: chance.randbytes(32))
    settings = Settings(rules=random_rules(chance), seats=chance.randint(2, 8))
    room = new_room("K7M2QX", settings, "0", moment)
    for who in [*map(str, range(settings.seats)), "None"]:
        room = arrive(room, Caller(who, who, Hello(1, "t" * 22, who)), "node", 1, moment).room
    change = obey(room, "0", Start(), moment)
    yield change
    while not change.room.game.round.ending:
        move = random_move(chance, change.room.game, settings.rules)
        change = move_by_bot(change.room, move, chance.random() < 0.1, moment)
        yield change


def random_round(seed):
    return ((change.room, change.facts) for change in random_changes(seed))


def some_states(seed):
    chance = Random(-seed)
    rooms = [room for room, _ in random_round(seed)]
    return chance.sample(rooms, 3)


def test_no_card_appears_or_vanishes_and_every_round_ends():
    for seed in SEEDS:
        for moves, (room, _) in enumerate(random_round(seed)):
            round = room.game.round
            everywhere = [*round.stock, *round.discards, *sum(round.hands, ())]
            assert sorted(everywhere) == sorted(fresh_deck(len(round.hands))), seed
            assert sum(round.turns) <= MAX_TURNS and moves < 5 * MAX_TURNS, seed


def test_the_events_account_for_every_hand():
    for seed in SEEDS:
        for room, facts in random_round(seed):
            for fact in facts:
                if isinstance(fact, Deal):
                    hands = [list(hand) for hand in fact.hands]
                elif isinstance(fact, Drew):
                    hands[fact.seat] += fact.cards
                elif isinstance(fact, Played):
                    hands[fact.seat].remove(fact.card)
            assert tuple(map(tuple, hands)) == room.game.round.hands, seed


def test_exactly_the_moves_that_are_offered_are_accepted():
    def accepted(move):
        try:
            check(round, rules, move)
        except Refusal:
            return False
        return True

    for seed in SEEDS:
        for room in some_states(seed):
            round, rules = room.game.round, room.settings.rules
            if not round.ending:
                legal = legal_moves(round, rules)
                plays = {card for card in fresh_deck(2) if accepted(Play(0, card, "S"))}
                assert plays == set(legal.play), seed
                assert (accepted(Draw(0)), accepted(Pass(0))) == (legal.draw, legal.pass_), seed


def test_a_stored_room_and_a_stored_round_read_back_as_they_were():
    longest = 0
    for seed in SEEDS[:100]:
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
        return tuple(chance.sample(fresh_deck(2), len(cards)))

    def swapped(fact):
        if isinstance(fact, Deal):
            dealt = (hand if at == seat else others(hand) for at, hand in enumerate(fact.hands))
            return replace(fact, hands=tuple(dealt))
        if isinstance(fact, Drew) and fact.seat != seat:
            return replace(fact, cards=others(fact.cards))
        return fact

    round = replace(round, hands=hands, stock=tuple(unseen), seed=chance.randbytes(32))
    log = write_facts(map(swapped, read_facts(room.log)))
    return replace(room, game=replace(room.game, round=round), log=log)


def sent_to(room, seat):
    """A sync, and then a whole update and a patch that bring the room's last few facts."""
    emptied = replace(room.game.round, hands=((),) * len(room.seats), turn=0)
    before = Scene(Change(replace(room, game=replace(room.game, round=emptied))), 1, 0, None)
    scene, frames = Scene(Change(room, read_facts(room.log)[-3:], "move"), 2, 0, before), []
    for compact in (False, True):
        viewer = Viewer(str(seat), compact)
        before.sync(viewer, "build")
        frames += [pack(scene.update(viewer, "build")), pack(scene.sync(viewer, "build"))]
    assert b"patch" in frames[2]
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
    assert noticed[True] > 500 > 20 > noticed[False]
