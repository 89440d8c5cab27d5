"""Which moves the seat on turn may make."""

from collections import Counter

from crazy_eights.game.cards import EIGHTS, Cards
from crazy_eights.game.powers import Powers, powers_of, powers_on_turn
from crazy_eights.game.state import Round
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.values import Card
from crazy_eights_protocol.views import Legal

_ONLY_DRAW, _ONLY_PASS = Legal((), True, False, ()), Legal((), False, True, ())


def playable(round: Round, rules: Rules, powers: Powers) -> Cards:
    """`powers` are those on turn."""
    return _among(round.hands[round.turn], _accepted(round, rules, powers))


def can_play(round: Round, rules: Rules) -> bool:
    accepted = _accepted(round, rules, powers_on_turn(round, rules))
    return not accepted.isdisjoint(round.hands[round.turn])


def something_to_draw(round: Round, rules: Rules) -> bool:
    return bool(round.stock) or (rules.reshuffle and len(round.discards) > 1)


def may_draw(round: Round, rules: Rules, has_play: bool) -> bool:
    if round.owed:
        return True
    if round.duty:
        return round.duty == "cover" and not has_play and something_to_draw(round, rules)
    if has_play and not rules.voluntary_draw:
        return False
    return round.drawn != rules.draw_limit and something_to_draw(round, rules)


def legal_moves(round: Round, rules: Rules) -> Legal:
    powers = powers_on_turn(round, rules)
    hand, accepted = round.hands[round.turn], _accepted(round, rules, powers)
    if accepted.isdisjoint(hand):
        return _ONLY_DRAW if may_draw(round, rules, False) else _ONLY_PASS
    play = _among(hand, accepted)
    draw = round.owed > 0 or (rules.voluntary_draw and may_draw(round, rules, True))
    groups = _groups(hand, play, powers) if rules.multi_play else ()
    call = rules.last_card_call and 1 < len(hand) <= 1 + max(map(len, groups), default=1)
    may_pass = round.duty == "halt" if round.duty else rules.keep_drawn and round.drawn > 0
    wild = () if powers.wild.isdisjoint(play) else _among(play, powers.wild)
    if not (powers.swaps or powers.covers):
        return Legal(play, draw, may_pass, wild, groups, call)
    swap = _among(play, powers.swaps) if len(hand) > 1 else ()
    return Legal(play, draw, may_pass, wild, groups, call, swap, _among(play, powers.covers))


def check(round: Round, rules: Rules, move: Move) -> None:
    """Raises `illegal_move`, in words that tell the seat nothing it cannot see."""
    if isinstance(move, Play):
        _check_play(round, rules, move)
    elif isinstance(move, Draw):
        _check_draw(round, rules)
    elif not legal_moves(round, rules).pass_:
        raise _illegal("must_not_pass", "You must play or draw, not pass.")


def _accepted(round: Round, rules: Rules, powers: Powers) -> frozenset[Card]:
    """The seat on turn may play those of these that it holds."""
    if round.owed or round.duty == "halt":
        cards = _answers(round.hands[round.turn], round.discards[-1], rules, powers)
    else:
        cards = powers.follow[round.discards[-1]][round.suit]
        if powers.last_resort and _has_suit(round, powers):
            cards -= powers.last_resort
    if round.wild_on_top and not rules.wild_on_wild:
        cards -= powers.wild
    if powers.barred_last and len(round.hands[round.turn]) == 1:
        cards -= powers.barred_last
    return cards


def _answers(hand: Cards, top: Card, rules: Rules, powers: Powers) -> frozenset[Card]:
    # In Countdown `top` may be wild in this hand, though it was not in its player's.
    threat = powers_of(rules).of[top]
    return frozenset([card for card in hand if powers.answers(card, top, threat)])


def _has_suit(round: Round, powers: Powers) -> bool:
    """A card of last resort does not bar itself by the suit that is printed on it."""
    hand = round.hands[round.turn]
    return any(card[1] == round.suit and card not in powers.last_resort for card in hand)


def _among(cards: Cards, kind: frozenset[Card]) -> Cards:
    found: Cards = ()
    for card in cards:  # For so few, a loop is quicker than `filter` or a comprehension.
        if card in kind:
            found += (card,)
    return found


def _groups(hand: Cards, play: Cards, powers: Powers) -> tuple[Cards, ...]:
    groups = dict.fromkeys(
        tuple([other for other in hand if powers.go_together(card, other)]) for card in play
    )
    if hand in groups and not powers.barred_last.isdisjoint(hand):
        # They may not all go, so the last that is not needed as the lead stays behind.
        spare = len(hand) - 2 if play == hand[-1:] else len(hand) - 1
        groups = {hand[:spare] + hand[spare + 1 :]: None}
    return tuple([group for group in groups if len(group) > 1])


def _check_play(round: Round, rules: Rules, play: Play) -> None:
    hand, card, powers = round.hands[round.turn], play.card, powers_on_turn(round, rules)
    if card not in hand or card not in _accepted(round, rules, powers):
        raise _why_unplayable(round, rules, powers, card)
    if play.also:
        _check_together(hand, (card, *play.also), rules, powers)
    if play.seat is not None and card in powers.swaps:
        _check_seat(round, play.seat)
    # Any other wild card names its own suit, so that a program written for eights can play it.
    if play.suit is None and card in EIGHTS and card in powers.wild and len(hand) > 1:
        raise _illegal("suit_needed", "An eight needs a suit: C, D, H or S.", card=card)


def _why_unplayable(round: Round, rules: Rules, powers: Powers, card: Card) -> Refusal:
    hand, top = round.hands[round.turn], round.discards[-1]
    if card not in hand:
        return _illegal("not_in_hand", "That card is not in your hand.", card=card)
    if round.owed and card not in _answers(hand, top, rules, powers):
        message = f"{card} is no answer to {top}. Answer it, or draw {round.owed}."
        return _illegal("no_answer", message, card=card, top=top, owed=round.owed)
    if round.duty == "halt" and card not in _answers(hand, top, rules, powers):
        return _halted(top)
    if len(hand) == 1 and card in powers.barred_last:
        return _barred(card)
    if card in powers.last_resort and (rules.wild_on_wild or not round.wild_on_top):
        message = f"{card} may be played only from a hand with no card of the suit {round.suit}."
        return _illegal("last_resort", message, card=card, suit=round.suit)
    if card in powers.wild:
        return _illegal("wild_on_wild", "A wild card may not be played on another.", card=card)
    message = f"{card} has neither the suit {round.suit} nor the rank {top[0]}."
    return _illegal("does_not_fit", message, card=card, suit=round.suit, rank=top[0])


def _check_together(hand: Cards, cards: Cards, rules: Rules, powers: Powers) -> None:
    lead = cards[0]
    if not rules.multi_play or lead in powers.wild:
        raise _illegal("play_singly", "That card must be played on its own.", card=lead)
    if any(card[0] != lead[0] for card in cards):
        raise _illegal("mixed_ranks", "Cards played together must have one rank.")
    if not Counter(cards) <= Counter(hand):
        raise _illegal("not_all_in_hand", "Those cards are not all in your hand.")
    if not all(powers.go_together(lead, card) for card in cards):
        raise _illegal("mixed_powers", "Cards played together must have one power.")
    if len(cards) == len(hand) and not powers.barred_last.isdisjoint(cards):
        raise _barred(next(card for card in cards if card in powers.barred_last))


def _check_seat(round: Round, seat: int) -> None:
    if seat == round.turn or seat in round.out or not 0 <= seat < len(round.hands):
        message = "seat must be another seat that is still in the round."
        raise _illegal("no_such_seat", message, seat=seat)


def _check_draw(round: Round, rules: Rules) -> None:
    if may_draw(round, rules, can_play(round, rules)):
        return
    if round.duty == "halt":
        raise _halted(round.discards[-1])
    if not something_to_draw(round, rules):
        raise _illegal("nothing_to_draw", "There is nothing to draw.")
    if round.drawn == rules.draw_limit and not round.duty:
        message = f"You may draw at most {round.drawn} in a turn."
        raise _illegal("draw_limit", message, limit=round.drawn)
    raise _illegal("must_play", "You may not draw while you hold a card that fits.")


def _halted(top: Card) -> Refusal:
    message = f"{top} halts you. Pass it on with a skip of that rank, or pass."
    return _illegal("halted", message, top=top)


def _barred(card: Card) -> Refusal:
    name = "an eight" if card in EIGHTS else card
    return _illegal("barred_last_card", f"You may not go out on {name}.", card=card)


def _illegal(cause: str, message: str, **values: str | int | list[str]) -> Refusal:
    return Refusal("illegal_move", message, cause=cause, values=values or None)
