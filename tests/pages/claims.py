"""What each sentence of How to play means, in terms of what the engine does.

A claim is given a step and the numbers in its sentence. It is None where it has nothing to say.
"""

import re
from typing import NamedTuple

from crazy_eights.game.powers import powers_of, powers_on_turn
from crazy_eights.game.standings import match_winner
from crazy_eights.game.state import Game, Round
from crazy_eights.game.steps import seat_after, seats_in
from crazy_eights_protocol.commands import Draw, Play
from crazy_eights_protocol.events import Drew, Levelled, MissedCall, Passed, Reshuffled, Skipped
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.views import Legal

DEALS, MOVES, CARDS = {}, {}, {}
# Headings, and what `fits` in the test checks by reading the page as a whole.
READ_ELSEWHERE = re.compile(
    r"Match the pile|Play one card of|Some cards are wild|Stuck\?|Draw\.|The aim is"
    r"|The rest lie face down|No card has a special|No special power|Whoever won the last round"
    r"|Play (it|one) on any|It need not match|You may not while you can|It has no other power"
    r"|Being wild does not|A wild card may not go|You may not go out on|That rank is wild"
    r"|Another .* passes|Any penalty card passes|It cancels|If none does, draw"
)


class Deal(NamedTuple):
    rules: Rules
    dealt: Round
    opened: Round
    facts: list

    @property
    def pack(self):
        return [*sum(self.dealt.hands, ()), *self.dealt.stock, *self.dealt.discards]

    @property
    def packs(self):
        return self.pack.count("TS")

    @property
    def starter(self):
        return powers_of(self.rules).of[self.dealt.discards[0]]


class Step(NamedTuple):
    rules: Rules
    was: Game
    legal: Legal
    move: object
    game: Game
    facts: list

    @property
    def before(self):
        return self.was.round

    @property
    def after(self):
        return self.game.round

    @property
    def seat(self):
        return self.before.turn

    @property
    def hand(self):
        return self.before.hands[self.seat]

    @property
    def next(self):
        return seat_after(self.before, self.seat)

    @property
    def is_free(self):
        """Nothing is owed or to be covered, and the stock has cards to spare."""
        return not self.before.owed and not self.before.duty and len(self.before.stock) > 15

    @property
    def is_ordinary_play(self):
        return self.is_free and isinstance(self.move, Play) and len(self.hand) > 2

    def told(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]

    def ended(self, reason):
        return self.after.ending is not None and self.after.ending.reason == reason

    def worth(self, seat):
        return powers_of(self.rules).worth(self.after.hands[seat])

    def gain(self, seat):
        return self.game.scores[seat] - self.was.scores[seat]

    def won_by_least(self, burden, winner):
        """On a tie the page does not say."""
        least = sorted(seats_in(self.after), key=burden)
        return None if burden(least[0]) == burden(least[1]) else winner == least[0]

    def side(self, seat):
        return range(seat % 2, len(self.after.hands), 2)


def claims(kind, sentence, when=lambda _: True):
    def add(holds):
        pattern = re.compile(sentence.replace("#", r"(\d+)"))
        kind[pattern] = lambda step, *numbers: holds(step, *numbers) if when(step) else None

    return add


def deal(sentence, holds, when=lambda _: True):
    claims(DEALS, sentence, when)(holds)


def move(sentence, when, holds):
    claims(MOVES, sentence, when)(holds)


def card(sentence, holds, when=lambda s: s.is_ordinary_play):
    """Of a card that is played by itself."""
    claims(CARDS, sentence, when)(holds)


def sizes(d):
    return set(map(len, d.dealt.hands))


def ranks(d):
    return {card[0] for card in d.pack} - {"X"}


def went_out(s):
    return s.ended("out")


def blocked(s):
    return s.ended("blocked")


def over(s):
    return s.after.ending is not None


def took(s, seat):
    return sum(fact.count for fact in s.told(Drew) if fact.seat == seat and fact.penalty)


def paid(s):
    return s.before.owed and isinstance(s.move, Draw) and len(s.before.stock) > 40


def misses_turn(s):
    return s.told(Skipped)[:1] == [Skipped(s.next)] or (s.after.duty, s.after.turn) == (
        "halt",
        s.next,
    )


deal(r"Deal # cards? each", lambda d, n: sizes(d) == {n})
deal(r"Deal five cards each, or seven", lambda d: sizes(d) == {7 if len(d.dealt.hands) == 2 else 5})
deal(r"Use # packs?", lambda d, n: d.packs == n)
deal(r"Use one pack, or two from eleven", lambda d: d.packs == 1 + (len(d.dealt.hands) > 10))
deal(
    r"Use one pack, two from six players, and more",
    lambda d: (
        d.packs == 1 + (len(d.dealt.hands) > 5) or len(d.dealt.stock) - len(d.pack) // d.packs < 11
    ),
)
deal(r"The pack has 32 cards", lambda d: ranks(d) == set("789TJQKA"))
deal(r"The pack has 36 cards", lambda d: ranks(d) == set("6789TJQKA"))
deal(r"The pack has 108 cards", lambda d: len(d.pack) == 108 * d.packs)
deal(r"Eight of them are wild", lambda d: d.pack.count("XR") + d.pack.count("XB") == 8 * d.packs)
deal(r"Each pack has two jokers", lambda d: sum(c[0] == "X" for c in d.pack) == 2 * d.packs)
for way, direction in (("clockwise", 1), ("anticlockwise", -1)):
    deal(
        f"Turn one up to start the pile, and play {way}",
        lambda d, direction=direction: d.opened.direction == direction,
        lambda d: d.starter.does != "reverse",
    )
deal(r"If the card turned up is a special", lambda d: not d.starter.wild and not d.starter.does)
deal(r"If the card turned up is wild", lambda d: not d.starter.wild)
deal(
    r"A penalty, skip or reverse that is turned up acts",
    lambda d: bool(d.facts or d.opened.owed or d.opened.duty),
    lambda d: d.starter.does in ("draw", "skip", "reverse"),
)
deal(r"Everyone starts at level #", lambda d, n: set(d.opened.levels) == {n})

move(
    r"You may draw even when a card fits",
    lambda s: s.is_free and s.legal.play and not s.before.drawn,
    lambda s: s.legal.draw,
)
move(
    r"If a card fits, you must play",
    lambda s: s.is_free and not s.before.drawn,
    lambda s: s.legal.draw != bool(s.legal.play) and not s.legal.pass_,
)
move(
    r"There is no limit on draws", lambda s: s.is_free and not s.legal.play, lambda s: s.legal.draw
)
move(
    r"Draw at most # cards? in a turn",
    lambda s: s.is_free and (s.rules.voluntary_draw or not s.legal.play),
    lambda s, n: s.legal.draw == (s.before.drawn < n),
)
move(
    r"Drawing (?:a card|# cards) ends your turn",
    lambda s: s.is_free and isinstance(s.move, Draw),
    lambda s, n=1: bool(s.told(Passed)) == (s.before.drawn + 1 == n),
)
move(
    r"After a draw you may pass",
    lambda s: s.is_free and s.before.drawn and s.legal.play,
    lambda s: s.legal.pass_,
)
move(r"You may not pass while", lambda s: s.is_free and s.legal.play, lambda s: not s.legal.pass_)
move(
    r"When the stock runs out, shuffle",
    lambda s: isinstance(s.move, Draw) and not s.before.stock and s.before.discards[1:],
    lambda s: s.told(Reshuffled)[0].count == len(s.before.discards) - 1,
)
move(r"The stock is not refilled", lambda s: not s.before.stock, lambda s: not s.after.stock)
move(
    r"Penalties that are passed on add up",
    lambda s: s.before.owed and isinstance(s.move, Play) and s.after.owed,
    lambda s: s.after.owed > s.before.owed,
)
move(r"Whoever draws a penalty then plays", paid, lambda s: s.after.turn == s.seat)
move(r"Whoever draws a penalty also misses", paid, lambda s: s.after.turn != s.seat)
move(
    r"Call “Last card” as you go down to one, or draw #",
    lambda s: s.is_free and isinstance(s.move, Play) and len(s.hand) == 2,
    lambda s, n: not s.told(MissedCall) if s.move.call else s.told(Drew)[0].count == n,
)


@claims(MOVES, r"Cards of one rank and power may be played together", lambda s: len(s.hand) > 4)
def _alike_go_together(s):
    of = powers_on_turn(s.before, s.rules).of
    alike = {
        (one, other)
        for one in s.legal.play
        for other in s.hand
        if one != other and one[0] == other[0] and of[one] == of[other]
    }
    together = [any({*pair} <= {*group} for group in s.legal.groups) for pair in alike]
    return together == [not of[one].wild for one, _ in alike] if alike else None


def holds_for_sides(s, burden):
    totals = [sum(map(burden, s.side(seat))) for seat in (0, 1)]
    return (
        None if totals[0] == totals[1] else s.after.ending.winner % 2 == totals.index(min(totals))
    )


def count(s):
    return lambda seat: len(s.after.hands[seat])


def winner(s):
    """Of the game, if this round has decided it."""
    return match_winner(s.game) if s.rules.target is None else s.after.ending.winner


STUCK = "If nobody can move, "
move(STUCK + "the round is drawn", blocked, lambda s: winner(s) is None)
move(STUCK + "the round ends there", blocked, over)
move(STUCK + "the hand worth least", blocked, lambda s: s.won_by_least(s.worth, winner(s)))
move(STUCK + "the smallest hand", blocked, lambda s: s.won_by_least(count(s), winner(s)))
move(STUCK + "the side whose cards", blocked, lambda s: holds_for_sides(s, s.worth))
move(STUCK + "the side with fewer", blocked, lambda s: holds_for_sides(s, count(s)))
move(
    STUCK + "the lowest level",
    blocked,
    lambda s: s.won_by_least(lambda at: (s.after.levels[at], count(s)(at)), s.after.ending.winner),
)
move(
    STUCK + "smaller hands",
    blocked,
    lambda s: (held := [*map(count(s), s.after.ending.places)]) == sorted(held),
)
move(
    r"Empty your hand to go down a level",
    lambda s: s.is_free and s.told(Levelled),
    lambda s: s.told(Drew)[0].count == s.after.levels[s.seat] == s.before.levels[s.seat] - 1,
)
move(
    r"The first to go out at level 1",
    went_out,
    lambda s: s.before.levels[s.seat] == 1 and match_winner(s.game) == s.seat,
)
move(r"One round decides", over, lambda s: s.game.over)
move(
    r"Every other player is on your side", went_out, lambda s: s.gain(s.seat) == s.gain(s.seat ^ 2)
)
move(r"When one of you goes out", went_out, lambda s: s.after.ending.winner == s.seat)
move(
    r"Whoever goes out takes the next place",
    went_out,
    lambda s: s.after.ending.places[:-1] == (*s.before.out, s.seat),
)
move(
    r"You score a point for each player",
    over,
    lambda s: [*map(s.gain, s.after.ending.places[::-1])] == [*range(len(s.after.hands))],
)
move(
    r"When a round ends, the cards that you still hold",
    lambda s: over(s) and s.after.hands[s.next] and s.next not in s.game.reset,
    lambda s: s.gain(s.next) == s.worth(s.next),
)
move(
    r"Whoever goes out scores the cards left",
    went_out,
    lambda s: s.gain(s.seat) == sum(map(s.worth, range(len(s.after.hands)))),
)
move(
    r"Each of the winning side scores",
    went_out,
    lambda s: {*map(s.gain, s.side(s.seat))} == {sum(map(s.worth, s.side(s.seat + 1)))},
)
move(r"The first to # points wins", over, lambda s, n: s.game.over <= (max(s.game.scores) >= n))
move(
    r"When somebody reaches #, the lowest",
    lambda s: s.game.over,
    lambda s, n: (
        max(s.game.scores) >= n and s.game.scores[match_winner(s.game)] == min(s.game.scores)
    ),
)
move(
    r"The target is # points for each player",
    over,
    lambda s, n: s.game.over == (max(s.game.scores) >= n * len(s.game.scores)),
)
move(
    r"Above # you are out",
    over,
    lambda s, n: all(s.game.scores[at] > n for at in s.game.knocked_out),
)
move(r"Land on it exactly", over, lambda s: all(s.game.scores[at] == 0 for at in s.game.reset))
move(
    r"The last player left wins",
    lambda s: s.game.over,
    lambda s: {*seats_in(s.after)} - {*s.game.knocked_out} == {match_winner(s.game)},
)

card(r"The next player draws # cards?", lambda s, n: n in (s.after.owed, took(s, s.next)))
card(r"The next player misses a turn", misses_turn)
card(
    r"Play changes direction",
    lambda s: s.after.direction == -s.before.direction,
    lambda s: s.is_ordinary_play and len(seats_in(s.before)) > 2,
)
card(
    r"With two players, the other misses",
    misses_turn,
    lambda s: s.is_ordinary_play and len(seats_in(s.before)) == 2,
)
card(r"You play again", lambda s: s.after.turn == s.seat)
card(
    r"You must play another card on it", lambda s: (s.after.turn, s.after.duty) == (s.seat, "cover")
)
card(r"Nobody goes out on it", lambda s: not went_out(s), lambda s: len(s.hand) == 1)
card(r"Swap hands with a player", lambda s: s.after.hands[s.seat] == s.before.hands[s.next])
card(r"Everyone passes their hand", lambda s: len(s.after.hands[s.next]) == len(s.hand) - 1)
card(
    r"Go out on it, and # points? comes? off",
    lambda s, n: s.after.ending.penalties[s.seat] == -n,
    lambda s: went_out(s) and s.after.ending.penalties,
)
card(r"In a hand it counts # points?", lambda s, n: powers_of(s.rules).worth([s.move.card]) == n)
