"""The table of powers as sets of cards. Bots know a card by these, and never by its rank."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from crazy_eights.bots.bits import BIT, bits_of, same_rank, same_suit, singly
from crazy_eights.game.powers import Powers, powers_of
from crazy_eights_protocol.rules import Power, Rules
from crazy_eights_protocol.views import Sight

_HEAVY_PENALTY = 4
# Looking for a way out of a bigger hand could take long, and seldom finds one.
_LONGEST_RUN = 5


class Kinds(NamedTuple):
    """The cards of each kind, in one seat's hand."""

    pack: int
    wild: int
    tame: int  # not wild
    last_resort: int
    barred_last: int
    no_exit: int  # nobody goes out on them: they are barred, or must be covered
    draw: int
    heavy_draw: int
    skip: int  # with all that comes to the same at two seats
    halt: int  # skips that can be passed on
    reverse: int
    again: int
    cancel: int
    cover: int
    swap: int
    rotate: int
    attacks: int  # they cost the next seat cards or its turn
    keep_turn: int  # their player is sure to move next
    answers: dict[int, int]  # for each card that leaves a debt or halts, those that answer it
    defences: int  # they answer some debt or halt


def kinds_at(rules: Rules, seats: int, levels: Sequence[int] | None, seat: int) -> Kinds:
    """`seats` counts those that are still in."""
    table = powers_of(rules)
    return _kinds(table, table.at(levels, seat), seats == 2, rules.play_after_penalty)


def kinds_seen(sight: Sight, seat: int) -> Kinds:
    game = sight.game
    return kinds_at(sight.rules, len(game.counts) - len(game.out), game.levels, seat)


def runs_out(hand: int, fitting: int, kinds: Kinds) -> bool:
    """Whether `hand` can all be played, starting with one of `fitting`, before another moves."""
    if hand & hand - 1 == 0:
        return bool(hand & (fitting | kinds.wild) & ~kinds.no_exit)
    if (hand & ~kinds.keep_turn).bit_count() > 1 or hand.bit_count() > _LONGEST_RUN:
        return False
    return any(
        runs_out(hand ^ card, -1 if card & kinds.wild else same_suit(card) | same_rank(card), kinds)
        for card in singly(hand & (fitting | kinds.wild) & kinds.keep_turn)
    )


@lru_cache(maxsize=1024)
def _kinds(table: Powers, powers: Powers, two_seats: bool, play_after_penalty: bool) -> Kinds:
    def having(test: Callable[[Power], bool]) -> int:
        return bits_of(card for card, power in powers.of.items() if test(power))

    def doing(does: str) -> int:
        return having(lambda power: power.does == does)

    pack, wild, draw = bits_of(powers.of), bits_of(powers.wild), doing("draw")
    skip, reverse, again = doing("skip"), doing("reverse"), doing("again")
    halt, cover = bits_of(powers.halts), bits_of(powers.covers)
    keep_turn = again | cover
    if two_seats:
        skip, reverse, again = skip | reverse | again, 0, 0
        at_once = 0 if play_after_penalty else draw & having(lambda power: power.answer == "none")
        keep_turn = skip & ~halt | at_once | cover
    answers, defences = {}, 0
    for top, power in table.of.items():
        if power.answer != "none":
            cards = bits_of(card for card in powers.of if powers.answers(card, top, power))
            answers[BIT[top]], defences = cards, defences | cards
    return Kinds(
        pack=pack,
        wild=wild,
        tame=pack ^ wild,
        last_resort=bits_of(powers.last_resort),
        barred_last=bits_of(powers.barred_last),
        no_exit=bits_of(powers.barred_last) | cover,
        draw=draw,
        heavy_draw=draw & having(lambda power: power.cards >= _HEAVY_PENALTY),
        skip=skip,
        halt=halt,
        reverse=reverse,
        again=again,
        cancel=doing("cancel"),
        cover=cover,
        swap=doing("swap"),
        rotate=doing("rotate"),
        attacks=draw | skip,
        keep_turn=keep_turn,
        answers=answers,
        defences=defences,
    )
