"""Which moves the seat on turn may make."""

from collections import Counter

from crazy_eights.game.cards import DECK, EIGHT, RANKS, SUITS, Cards
from crazy_eights.game.state import Round
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.settings import Rules
from crazy_eights_protocol.views import Legal

_FITS = {
    (rank, suit): frozenset(card for card in DECK if card[0] in (rank, EIGHT) or card[1] == suit)
    for rank in RANKS
    for suit in SUITS
}


def playable(round: Round, rules: Rules) -> Cards:
    hand = round.hands[round.turn]
    if round.owed:
        return tuple([card for card in hand if card[0] == "2"])
    if rules.no_eight_finish and len(hand) == 1 and hand[0][0] == EIGHT:
        return ()
    return tuple(filter(_FITS[round.discards[-1][0], round.suit].__contains__, hand))


def something_to_draw(round: Round, rules: Rules) -> bool:
    return bool(round.stock) or (rules.reshuffle and len(round.discards) > 1)


def may_draw(round: Round, rules: Rules, can_play: bool) -> bool:
    if round.owed:
        return True
    if can_play and not rules.voluntary_draw:
        return False
    return round.drawn != rules.draw_limit and something_to_draw(round, rules)


def legal_moves(round: Round, rules: Rules) -> Legal:
    play = playable(round, rules)
    draw = may_draw(round, rules, bool(play))
    if not play:
        return Legal(play, draw, not draw)
    hand = round.hands[round.turn]
    groups = _groups(hand, play) if rules.multi_play else ()
    call = rules.last_card_call and 1 < len(hand) <= 1 + max(map(len, groups), default=1)
    return Legal(play, draw, rules.keep_drawn and round.drawn > 0, groups, call)


def check(round: Round, rules: Rules, move: Move) -> None:
    """Raises `illegal_move`, in words that tell the seat nothing it cannot see."""
    if isinstance(move, Play):
        fault = _fault_in_play(round, rules, move)
    elif isinstance(move, Draw):
        fault = _fault_in_draw(round, rules)
    else:
        fault = None if legal_moves(round, rules).pass_ else "You must play or draw, not pass."
    if fault:
        raise Refusal("illegal_move", fault)


def _groups(hand: Cards, play: Cards) -> tuple[Cards, ...]:
    ranks = dict.fromkeys(card[0] for card in play if card[0] != EIGHT)
    groups = (tuple(card for card in hand if card[0] == rank) for rank in ranks)
    return tuple(group for group in groups if len(group) > 1)


def _fault_in_play(round: Round, rules: Rules, play: Play) -> str | None:
    hand, card = round.hands[round.turn], play.card
    if card not in playable(round, rules):
        if card not in hand:
            return "That card is not in your hand."
        if round.owed:
            return f"Answer with a two, or draw {round.owed}."
        if card[0] == EIGHT:
            return "You may not go out on an eight."
        return f"{card} has neither the suit {round.suit} nor the rank {round.discards[-1][0]}."
    if play.also:
        if not rules.multi_play or card[0] == EIGHT:
            return "That card must be played on its own."
        if any(other[0] != card[0] for other in play.also):
            return "Cards played together must have one rank."
        if not Counter((card, *play.also)) <= Counter(hand):
            return "Those cards are not all in your hand."
    if card[0] == EIGHT and play.suit is None and len(hand) > 1:
        return "An eight needs a suit: C, D, H or S."
    return None


def _fault_in_draw(round: Round, rules: Rules) -> str | None:
    if may_draw(round, rules, bool(playable(round, rules))):
        return None
    if not something_to_draw(round, rules):
        return "There is nothing to draw."
    if round.drawn == rules.draw_limit:
        return f"You may draw at most {rules.draw_limit} in a turn."
    return "You may not draw while you hold a card that fits."
