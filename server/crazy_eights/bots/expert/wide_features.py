"""Expert has a second, wide network for rules that the first knows nothing of.

It has the first one's features and then these. Changing one means training it again.
"""

from collections.abc import Iterable, Iterator

from crazy_eights.bots.bits import same_rank, same_suit
from crazy_eights.bots.effect import Effect
from crazy_eights.bots.expert.features import Position
from crazy_eights.bots.moved_hands import cards_saved
from crazy_eights.bots.odds import chance_of_none
from crazy_eights.game.cards import COLOUR_PACK
from crazy_eights.game.powers import powers_of
from crazy_eights_protocol.rules import Rules

count = int.bit_count


def is_wide(rules: Rules) -> bool:
    powers = powers_of(rules)
    has_power = powers.moves_hands or bool(powers.halts or powers.covers or powers.last_resort)
    return has_power or rules.pack in (36, COLOUR_PACK) or rules.draw_ends_turn


def of_moves(at: Position, effects: Iterable[Effect]) -> Iterator[list[float]]:
    game, rules, mine, theirs = at.sight.game, at.sight.rules, at.mine, at.theirs
    held, movers = len(game.hand), mine.swap | mine.rotate
    likely_none = chance_of_none(at.reading.hunch, at.they_hold, at.unseen)
    ahead = max(-6, min(at.they_hold - held, 6)) / 3
    general = [
        rules.pack == 36,
        rules.pack == COLOUR_PACK,
        rules.draw_ends_turn,
        movers != 0,
        mine.halt != 0,
        game.halted,
        game.covering,
        ahead,
        at.they_hold == 1,
        held == 2,
        count(at.twins) / 2,
        min(count(at.unseen & theirs.halt), 4) / 2,
        1 - likely_none(theirs.halt) if theirs.halt else 0,
        1 - likely_none(theirs.wild),
    ]
    for effect in effects:
        shed, matching = effect.shed, effect.suit | same_rank(effect.top)
        kept, moves_hands = at.hand & ~(shed & ~at.twins), shed & movers != 0
        follows = kept & matching & mine.tame
        yield [
            *general,
            shed & at.twins != 0,
            shed & mine.last_resort != 0,
            kept & mine.last_resort != 0,
            # Covers.
            shed & mine.cover != 0,
            shed & mine.cover != 0 and not follows,
            min(count(kept & mine.cover), 3) / 2,
            same_suit(kept & mine.cover) & kept & mine.tame & ~mine.cover != 0,
            # Skips that can be passed on.
            shed & mine.halt != 0,
            shed & mine.halt != 0 and follows != 0,
            min(count(kept & mine.halt), 3) / 2,
            same_suit(kept & mine.attacks) & kept & mine.tame & ~mine.attacks != 0,
            # Hands that move.
            moves_hands,
            max(-6, min(cards_saved(at.sight, effect, mine), 6)) / 2,
            moves_hands and kept & matching & movers != 0,
            moves_hands and kept & mine.wild != 0,
            min(count(kept & movers), 3) / 2,
            ahead * (kept & movers != 0),
            kept & movers & matching != 0,
            1 - likely_none(movers & matching) if movers else 0,
        ]
