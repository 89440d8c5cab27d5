"""Expert's advice to a person. A reason is a fact about the move that the seat could check.

It says only why. The move goes beside it, so that a client can word that for itself.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from crazy_eights.bots.bits import BIT, SUIT_BITS, bits_of, same_rank
from crazy_eights.bots.effect import effect_of, goes_out, suit_after
from crazy_eights.bots.kinds import kinds_seen
from crazy_eights.bots.memory import discards, read_seat, unseen_cards
from crazy_eights.bots.moved_hands import cards_saved
from crazy_eights.bots.odds import share_lacking
from crazy_eights.bots.seats import next_seat, seats_dealt
from crazy_eights.game.cards import SUIT_NAMES, SUITS, fresh_deck
from crazy_eights.game.powers import powers_seen
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.moves import on_last_level
from crazy_eights_protocol.refusals import Values
from crazy_eights_protocol.values import Suit
from crazy_eights_protocol.views import Sight

# By cause. docs/bots.md lists them for clients.
WORDS = {
    "goes_out": "That empties your hand and wins the round.",
    "next_level": "That empties your hand and takes you down a level.",
    "takes_place": "That empties your hand, ahead of all who are still in.",
    "nothing_fits": "Nothing in your hand fits.",
    "barred_last_card": "You may not go out on your last card.",
    "must_pass": "You can neither play nor draw.",
    "keep_card": "That keeps the card that fits for later.",
    "take_debt": "You have no answer to the penalty of {owed}.",
    "save_answer": "Taking {owed} now saves your answer for later.",
    "passes_debt": "It passes the penalty on to the next player.",
    "cancels_debt": "It cancels the penalty.",
    "take_skip": "You have no card that passes the skip on.",
    "save_skip": "Missing this turn saves your answer for later.",
    "passes_skip": "It passes the skip on to the next player.",
    "smaller_hand": "It gets you a hand with {count} fewer.",
    "moves_hands": "It makes hands change places.",
    "can_cover": "You can cover it, and so shed another card.",
    "sheds_many": "It sheds {count} cards at once.",
    "only_card": "It is the only card that fits.",
    "only_wild": "Only a wild card fits.",
    "saves_wild": "It fits, and saves your wild card for later.",
    "makes_draw": "It puts a penalty of {count} on the next player.",
    "skips": "The next player misses a turn.",
    "plays_again": "It gives you another turn.",
    "next_lacks_suit": "The next player seems short of {suit}.",
    "suit_scarce": "The others can have few {suit}, if any.",
    "longest_suit": "It moves play to {suit}, your longest suit.",
    "can_follow": "You can follow {suit} next turn.",
    "keeps_pairs": "It keeps cards of one rank together, which lets you change suit later.",
    "sheds_points": "It sheds as many points as you can without a wild card.",
    "keeps_options": "It keeps your other cards for later.",
    "sheds_card": "It sheds a card.",
    "rank_scarce": "Fewer unseen cards can change the suit by matching its rank.",
    "better_odds": "It wins more often over the ways that the unseen cards can lie.",
    "call_last_card": "A play that leaves one card needs the call.",
}

# Leads in the policy's log odds.
CLEARLY_WORSE = 6.0
WORST = 30.0
_FEW_UNSEEN = 3
# These say nothing of why a move wins more often, and no reason that does comes after them.
_LAST_RESORTS = ("keeps_options", "only_wild", "moves_hands", "sheds_points")


class Why(NamedTuple):
    """The last three fields of a Hint or a Mark."""

    reason: str
    cause: str
    values: Values | None


def explain(sight: Sight, move: Move) -> Why:
    """The most telling reason for a legal move."""
    if not isinstance(move, Play):
        return _why_not_play(sight, move)
    if goes_out(sight, move):
        if sight.game.out and sight.rules.scoring == "places":
            return _why("takes_place")
        return _why("goes_out" if on_last_level(sight) else "next_level")
    return next(_reasons(sight, move))


def contrast(sight: Sight, better: Move, played: Move) -> Why:
    """The most telling reason for `better` that is not as true of `played`."""
    if not isinstance(better, Play) or goes_out(sight, better):
        return explain(sight, better)
    if not isinstance(played, Play):
        return (
            explain(sight, better) if sight.game.owed or sight.game.halted else _why("sheds_card")
        )
    if better == replace(played, call=True):
        return _why("call_last_card")
    theirs = _sure_reasons(sight, played)
    own = [why for why in _sure_reasons(sight, better) if not _is_matched(why, theirs)]
    mine = kinds_seen(sight, sight.seat)
    if not BIT[better.card] & (mine.swap | mine.rotate):
        if BIT[played.card] & mine.wild and BIT[better.card] & mine.tame:
            return _why("saves_wild")
        if _following(sight, better) > _following(sight, played):
            own.append(_why("can_follow", suit_after(sight, better)))
    if _has_scarcer_rank(sight, better, played):
        own.append(_why("rank_scarce"))
    return own[0] if own else _why("better_odds")


def correction(sight: Sight, move: Move) -> tuple[Move, float] | None:
    """What Expert's policy would play, and by how much it prefers that to `move`, in log odds.

    None if there was no real choice, or Expert cannot judge the move.
    """
    # Late, as in `levels`.
    from crazy_eights.bots.expert.features import position
    from crazy_eights.bots.expert.policy import draws_by_choice, judge, ranked

    (best, _), *others = ranked(sight)
    if goes_out(sight, move) or goes_out(sight, best):
        return None if goes_out(sight, move) else (best, WORST)
    if isinstance(move, Play) and _misses_call(sight, move):
        return replace(move, call=True), WORST / 2
    if draws_by_choice(sight, move):
        # With no limit it may be hoarding, which can win. Otherwise it is a turn for nothing.
        return (best, CLEARLY_WORSE) if sight.rules.draw_limit else None
    if effect_of(sight, move) == effect_of(sight, best):
        return (best, 0) if others else None
    ours, theirs = judge(position(sight), [best, move])
    return best, min(max(ours - theirs, 0), WORST)


def _why(cause: str, suit: Suit | None = None, **values: str | int | list[str]) -> Why:
    if suit:
        return Why(WORDS[cause].format(suit=SUIT_NAMES[suit]), cause, {"suit": suit})
    return Why(WORDS[cause].format(**values), cause, values or None)


def _why_not_play(sight: Sight, move: Move) -> Why:
    game = sight.game
    if game.owed:
        return _why("save_answer" if sight.legal.play else "take_debt", owed=game.owed)
    if game.halted:
        return _why("save_skip" if sight.legal.play else "take_skip")
    if sight.legal.play:
        return _why("keep_card")
    if not isinstance(move, Draw):
        return _why("must_pass")
    if len(game.hand) == 1 and game.hand[0] in powers_seen(sight).barred_last:
        return _why("barred_last_card", card=game.hand[0])
    return _why("nothing_fits")


def _sure_reasons(sight: Sight, play: Play) -> list[Why]:
    return list(takewhile(lambda why: why.cause not in _LAST_RESORTS, _reasons(sight, play)))


def _is_matched(why: Why, others: list[Why]) -> bool:
    """The same thing said of another suit, or with a count as high, tells no moves apart."""

    def count(each: Why) -> int:
        number = (each.values or {}).get("count")
        return number if isinstance(number, int) else 0

    return any(other.cause == why.cause and count(other) >= count(why) for other in others)


def _has_scarcer_rank(sight: Sight, better: Play, played: Play) -> bool:
    """Of two plain cards of one suit, whether fewer unseen cards can go on `better` by rank."""
    powers, cards = powers_seen(sight), (better.card, played.card)
    if better.also or played.also or better.card[1] != played.card[1]:
        return False
    if any(card in powers.wild or powers.of[card].does for card in cards):
        return False
    unseen = Counter(fresh_deck(seats_dealt(sight), sight.rules))
    unseen.subtract([*sight.game.hand, *discards(sight)])
    ours, theirs = (
        sum([n for each, n in unseen.items() if each[0] == card[0] and each[1] != card[1]])
        for card in cards
    )
    return ours < theirs


def _following(sight: Sight, play: Play) -> int:
    """How many cards of the suit that the play leaves are still in the hand."""
    rest = Counter(sight.game.hand) - Counter([play.card, *play.also])
    suit = SUIT_BITS[suit_after(sight, play)] & kinds_seen(sight, sight.seat).tame
    return sum([count for card, count in rest.items() if BIT[card] & suit])


def _reasons(sight: Sight, play: Play) -> Iterator[Why]:
    """Every true reason for a play, the most telling first."""
    powers, fitting = powers_seen(sight), set(sight.legal.play)
    tame = fitting - powers.wild
    if sight.game.owed:
        yield _why("cancels_debt" if powers.of[play.card].does == "cancel" else "passes_debt")
    if sight.game.halted:
        yield _why("passes_skip")
    if play.also:
        yield _why("sheds_many", count=1 + len(play.also))
    mine = kinds_seen(sight, sight.seat)
    if (saved := cards_saved(sight, effect_of(sight, play), mine)) > 0:
        yield _why("smaller_hand", count=saved)
    if BIT[play.card] & (mine.swap | mine.rotate):
        yield _why("only_card" if len(fitting) == 1 else "moves_hands")
        return  # The other reasons speak of a hand that is about to go.
    if play.card in powers.wild:
        yield from _for_power(sight, play)
        yield from _for_suit(sight, play)
        yield _why("keeps_options" if tame else "only_wild")
    if len(fitting) == 1:
        yield _why("only_card")
    if len(tame) == 1:
        yield _why("saves_wild")
    yield from _for_power(sight, play)
    yield from _for_suit(sight, play)
    hand = bits_of(sight.game.hand)
    paired = {card for card in tame if hand & same_rank(BIT[card]) != BIT[card]}
    if paired and play.card not in paired:
        yield _why("keeps_pairs")
    most = max(powers.worth([card]) for card in tame)
    has_points = not sight.rules.countdown and sight.rules.scoring != "places"
    if has_points and powers.worth([play.card]) == most > 0:
        yield _why("sheds_points")
    yield _why("keeps_options")


def _for_power(sight: Sight, play: Play) -> Iterator[Why]:
    power = powers_seen(sight).of[play.card]
    if power.does == "draw":
        yield _why("makes_draw", count=power.cards)
    elif power.does == "again":
        yield _why("plays_again")
    elif power.does == "cover":
        rest, effect = list(sight.game.hand), effect_of(sight, play)
        rest.remove(play.card)
        if (
            bits_of(rest)
            & (effect.suit | same_rank(effect.top))
            & kinds_seen(sight, sight.seat).tame
        ):
            yield _why("can_cover")
    elif BIT[play.card] & kinds_seen(sight, sight.seat).skip:
        yield _why("skips")


def _for_suit(sight: Sight, play: Play) -> Iterator[Why]:
    suit, after, mine = suit_after(sight, play), next_seat(sight), kinds_seen(sight, sight.seat)
    cards = SUIT_BITS[suit] & kinds_seen(sight, after).tame
    out = (unseen_cards(sight) & cards).bit_count()
    if not out:
        yield _why("suit_scarce", suit)
    lacking = share_lacking(read_seat(sight, after).lacks, sight.game.counts[after], cards)
    if lacking >= 0.5 and not BIT[play.card] & mine.reverse:
        yield _why("next_lacks_suit", suit)
    if suit == sight.game.suit and not BIT[play.card] & mine.wild:
        return
    rest = [card for card in sight.game.hand if BIT[card] & mine.tame]
    if play.card in rest:
        rest.remove(play.card)
    lengths = {each: sum(card[1] == each for card in rest) for each in SUITS}
    length = lengths.pop(suit)
    if length > max(1, *lengths.values()):
        yield _why("longest_suit", suit)
    if length:
        yield _why("can_follow", suit)
    if out <= _FEW_UNSEEN:
        yield _why("suit_scarce", suit)


def _misses_call(sight: Sight, play: Play) -> bool:
    return sight.legal.call and not play.call and len(sight.game.hand) - len(play.also) == 2
