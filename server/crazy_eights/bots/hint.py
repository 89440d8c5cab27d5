"""Expert's advice to a person. A reason is a fact about the move that the seat could check."""

from collections.abc import Iterator

from crazy_eights.bots.bits import BIT, PLAIN, SUIT_BITS, bits_of, powers, same_rank
from crazy_eights.bots.effect import effect_of, goes_out, suit_after
from crazy_eights.bots.expert.opening import takes_the_stock
from crazy_eights.bots.memory import next_seat, read_seat, unseen_cards
from crazy_eights.bots.odds import share_lacking
from crazy_eights.game.cards import EIGHT, SUITS
from crazy_eights.game.powers import powers_seen
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.views import Sight

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

# The lead in the policy's log odds at which regret is one half: a clearly worse move.
_CLEARLY_WORSE = 6.0
_FEW_UNSEEN = 3


def explain(sight: Sight, move: Move) -> str:
    """A short reason for a legal move, in a player's words."""
    if goes_out(sight, move):
        return "That empties your hand and wins the round."
    if isinstance(move, Draw):
        return _why_draw(sight)
    if not isinstance(move, Play):
        if sight.legal.play:
            return "Pass, and keep the card that fits for later."
        return "You cannot play or draw, so pass."
    if move.card[0] == EIGHT:
        why = "Only an eight fits" if _only_eights_fit(sight) else "Spend an eight now"
        name = SUIT_NAMES[suit_after(move)]
        reason = next(_for_suit(sight, move), None)
        return f"{why}. Name {name}: {reason}." if reason else f"{why}. Name {name}."
    reason = next(_for_card(sight, move))
    return f"{reason[0].upper()}{reason[1:]}."


def regret(sight: Sight, move: Move) -> tuple[Move, float]:
    """What Expert's policy would play, and how strongly it prefers that to `move`: 0 to 1."""
    # Late, as in `levels`.
    from crazy_eights.bots.expert.policy import draws_by_choice, judge, policy, position

    best = policy(sight)
    if goes_out(sight, move):
        return best, 0
    missed_call = isinstance(move, Play) and not move.call and _leaves_one(sight, move)
    if goes_out(sight, best) or (sight.legal.call and missed_call):
        return best, 1
    if effect_of(sight, move) == effect_of(sight, best):
        return best, 0
    if draws_by_choice(sight, move) or draws_by_choice(sight, best):
        return best, 0
    ours, theirs = judge(sight, position(sight), [best, move])
    lead = max(ours - theirs, 0)
    return best, lead / (lead + _CLEARLY_WORSE)


def _why_draw(sight: Sight) -> str:
    game, can_play = sight.game, bool(sight.legal.play)
    if game.owed:
        if can_play:
            return f"Take the {game.owed} cards, and save your two for later."
        return f"You have no two to answer with, so take the {game.owed} cards."
    if takes_the_stock(sight):
        return "Draw the whole stock: you will then know the other hand, and can play to its gaps."
    if not can_play:
        if game.hand[0][0] == EIGHT:
            return "You may not go out on an eight, so draw."
        return "Nothing in your hand fits, so draw."
    return "You could play, but drawing keeps that card for later."


def _for_card(sight: Sight, play: Play) -> Iterator[str]:
    """Every true reason for a card that is no eight, the most telling first."""
    fitting = set(sight.legal.play)
    plain = {card for card in fitting if card[0] != EIGHT}
    power, shed = powers(sight.rules, len(sight.game.counts)), effect_of(sight, play).shed
    if sight.game.owed:
        yield "a two passes the penalty on to the next player"
    if play.also:
        yield f"it sheds {1 + len(play.also)} cards at once"
    if len(fitting) == 1:
        yield "it is the only card that fits"
    if len(plain) == 1:
        yield "it fits, and saves your eight for later"
    if shed & power.draw_two and sight.rules.stack_twos:
        yield "the next player must answer with a two or draw"
    elif shed & (power.draw_two | power.draw_five) and sight.game.stock:
        yield "the next player has to draw, and misses a turn"
    if shed & power.skip:
        yield "the next player misses a turn"
    yield from _for_suit(sight, play)
    hand = bits_of(sight.game.hand)
    paired = {card for card in plain if hand & same_rank(BIT[card]) != BIT[card]}
    if paired and play.card not in paired:
        yield "it keeps cards of one rank together, which lets you change suit later"
    if not unseen_cards(sight) & same_rank(shed):
        yield "nobody else can hold that rank, so only an eight could change the suit"
    worth = powers_seen(sight).worth
    if worth([play.card]) == max(worth([card]) for card in plain):
        yield "it sheds as many points as you can without an eight"
    if suit_after(play) != sight.game.suit:
        yield f"it changes the suit to {SUIT_NAMES[suit_after(play)]}"
    yield "it follows suit, and keeps your other cards for later"


def _for_suit(sight: Sight, play: Play) -> Iterator[str]:
    suit, after = suit_after(play), next_seat(sight)
    name, cards = SUIT_NAMES[suit], SUIT_BITS[suit] & PLAIN
    out = (unseen_cards(sight) & cards).bit_count()
    turns_round = effect_of(sight, play).shed & powers(sight.rules, len(sight.game.counts)).reverse
    if not out:
        yield f"no {name} are left for the others, eights aside"
    lacks = read_seat(sight, after).lacks
    if not turns_round and share_lacking(lacks, sight.game.counts[after], cards) >= 0.5:
        yield f"the next player seems short of {name}"
    rest = list(sight.game.hand)
    rest.remove(play.card)
    lengths = {each: sum(card[1] == each and card[0] != EIGHT for card in rest) for each in SUITS}
    changes_suit = play.card[0] == EIGHT or suit != sight.game.suit
    length = lengths.pop(suit)
    if changes_suit and length > max(1, *lengths.values()):
        yield "it moves play to your longest suit"
    if changes_suit and length:
        yield f"you can follow {name} next turn"
    if changes_suit and 0 < out <= _FEW_UNSEEN:
        yield f"few {name} are left for the others"


def _only_eights_fit(sight: Sight) -> bool:
    return all(card[0] == EIGHT for card in sight.legal.play)


def _leaves_one(sight: Sight, play: Play) -> bool:
    return len(sight.game.hand) - len(play.also) == 2
