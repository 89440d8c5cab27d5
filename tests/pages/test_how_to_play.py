"""How to play says only what the engine does, and enough to know which cards fit."""

from collections import Counter
from itertools import chain
from random import Random

import pytest
from msgspec.structs import replace

from crazy_eights.game.deal import deal
from crazy_eights.game.legal import legal_moves
from crazy_eights.game.match import begin, make_move
from crazy_eights.game.powers import powers_of
from crazy_eights.game.turn import MAX_COUNTDOWN_TURNS
from crazy_eights_protocol.commands import Draw, Pass, Play
from crazy_eights_protocol.rules import PRESETS
from tests.pages.claims import CARDS, DEALS, MOVES, READ_ELSEWHERE, Deal, Step
from tests.pages.reading import pages_for
from tools.training.random_rules import random_rules

SEATS = 4
MOST_MOVES = 150


@pytest.fixture(scope="module")
def pages():
    chance = Random(23)
    every = [*PRESETS.values(), *(random_rules(chance, SEATS) for _ in range(200))]
    # Other faces only rename the cards.
    every = [replace(rules, faces="french") for rules in every]
    return list(zip(every, pages_for(every, SEATS), strict=True))


def play(rules, chance, held=None):
    """The deal of a round late in a match, and then each step, from hands of `held` cards."""
    seats = SEATS if rules.partners else chance.choice([2, SEATS])
    dealt = deal(rules, seats, 0, chance.randbytes(32))
    game, (_, *facts) = begin(dealt, rules)
    yield Deal(rules, dealt, game.round, facts)
    hands = tuple(hand[:held] for hand in game.round.hands)
    game = replace(game, round=replace(game.round, hands=hands))
    if rules.target:
        game = replace(game, scores=tuple(chance.randrange(60, 100) for _ in range(seats)))
    if not rules.reshuffle and chance.random() < 0.7:
        game = replace(game, round=replace(game.round, stock=game.round.stock[:3]))
    if rules.countdown and chance.random() < 0.3:  # Only the cap on turns can block it.
        turns = (MAX_COUNTDOWN_TURNS - 30, *game.round.turns[1:])
        game = replace(game, round=replace(game.round, turns=turns))
    while not game.round.ending and game.step < MOST_MOVES:
        legal = legal_moves(game.round, rules)
        moves = [
            Play(0, card, "H", (), legal.call and chance.random() < 0.7) for card in legal.play
        ]
        move = chance.choice(moves * 5 + [Draw(0)] * legal.draw + [Pass(0)] * legal.pass_)
        after, facts = make_move(game, rules, move)
        yield Step(rules, game, legal, move, after, facts)
        game = after


def level_of(round):
    return round.levels[round.turn] if round.levels else None


def fits(page, round, card):
    """As a reader of the page would judge it."""
    hand, top = round.hands[round.turn], round.discards[-1]

    def says(words, about=card):
        return words in " ".join(page.about(about, level_of(round)))

    is_wild = says("name the next suit")
    is_special = is_wild or any(
        not each.startswith(("No special", "In a hand", "Go out on it"))
        for each in page.about(card, level_of(round))
    )
    barred = (
        (page.says("You may not go out on a special") and is_special)
        or (page.says("You may not go out on a wild") and is_wild)
        or (page.says("You may not go out on an eight") and card[0] == "8")
    )
    if barred and len(hand) == 1:
        return False
    if says("on any card") and not says("You may not while"):
        return True
    if is_wild and round.wild_on_top and page.says("A wild card may not go on a wild card"):
        return False
    if round.owed or round.duty == "halt":
        threat = " ".join(page.about(top))
        is_alike = says("next player draws" if round.owed else "The next player misses")
        # Of a card that is wild for its holder, the page has said that it does nothing else.
        by_rank = card[0] == top[0] and not says("no other power")
        return bool(
            (round.owed and says("It cancels"))
            or ("Any penalty card passes" in threat and is_alike)
            or ("Another of this rank passes" in threat and by_rank)
            or ("Another of this rank with such a power" in threat and by_rank and is_alike)
        )
    if says("You may not while"):
        return not any(
            each[1] == round.suit and not says("You may not while", each) for each in hand
        )
    return is_wild or card[1] == round.suit or card[0] == top[0]


def claims_in(sentences, kind):
    return [
        (pattern, sentence, [int(number) for number in found.groups() if number])
        for sentence in sentences
        for pattern in kind
        if (found := pattern.match(sentence))
    ]


def test_every_sentence_has_a_meaning_to_check(pages):
    said = {each for _, page in pages for each in sum(page.rows.values(), page.lines)}
    checked = {sentence for _, sentence, _ in claims_in(said, DEALS | MOVES | CARDS)}
    assert not [each for each in said - checked if not READ_ELSEWHERE.match(each)]


def test_every_sentence_is_true_in_play(pages):
    chance, tried, false = Random(1), Counter(), {}
    for rules, page in pages:
        of_game = {Deal: claims_in(page.lines, DEALS), Step: claims_in(page.lines, MOVES)}
        for step in chain(play(rules, chance), *(play(rules, chance, held=1) for _ in range(3))):
            made = of_game[type(step)]
            if isinstance(step, Step) and isinstance(step.move, Play):
                made = made + claims_in(page.about(step.move.card, level_of(step.before)), CARDS)
            for pattern, sentence, numbers in made:
                holds = (DEALS.get(pattern) or MOVES.get(pattern) or CARDS[pattern])(step, *numbers)
                tried[pattern] += holds is not None
                if holds is False:
                    false[sentence] = step
    assert not false
    assert not [each.pattern for each in DEALS | MOVES | CARDS if not tried[each]]


def test_a_reader_knows_which_cards_fit(pages):
    chance = Random(2)
    for rules, page in pages:
        for step in list(play(rules, chance))[1:40]:
            expected = tuple(card for card in step.hand if fits(page, step.before, card))
            assert expected == step.legal.play, (step.before.discards[-1], step.hand, page.rows)


def test_pictured_cards_have_their_badges_and_their_worth(pages):
    for rules, page in pages:
        powers = powers_of(rules).at(rules.countdown and [rules.countdown], 0)
        assert len(page.pictures) >= 3
        for card, is_wild, badge in page.pictures:
            power = powers.of[card]
            assert (is_wild, badge) == (power.wild, power.does or ("wild" if power.wild else None))
        assert page.worths == [(card, powers.worth([card])) for card, _ in page.worths]
