"""Who was dealt into a public match, who walked out of it, and how they are placed."""

from crazy_eights.game.standings import match_winner
from crazy_eights.game.state import Game
from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import ContestDecided, Placing, WalkedOut
from crazy_eights.rooms.seating.tickets import set_public
from crazy_eights.rooms.state import Contest, Identity, Public, Room


def settle_contest(draft: Draft, public: Public) -> None:
    room, contest = draft.room, public.contest
    game, seated = room.live_game, room.with_role("seated")
    if game is None:
        return
    if contest is None or contest.match != game.match_number:
        people = tuple(who for who, person in seated.items() if not person.agent)
        set_public(draft, contest=Contest(game.match_number, people, (), len(people) < 2))
        return
    if contest.decided:
        return
    # Somebody who has gone out and has their place need not wait for the others.
    placed = [who for who in contest.staying if _seat(room, who) in game.round.out]
    staying = tuple(who for who in contest.staying if who in seated or who in placed)
    gone = tuple(who for who in contest.staying if who not in staying)
    # With one person still in the order is settled, and they need not play on to be given it.
    decided = game.over or len(staying) - len(placed) < 2
    if not gone and not decided:
        return
    leavers = (*contest.leavers, *gone)
    set_public(draft, contest=Contest(contest.match, staying, leavers, decided))
    draft.effects += [WalkedOut(room.code, contest.match, who, draft.now_ms) for who in gone]
    if decided:
        places = {who: _place(game, _seat(room, who)) for who in staying}
        places |= dict.fromkeys(leavers, max([1, *places.values()]) + 1)
        placings = {who: Placing(room.people[who].name, place) for who, place in places.items()}
        if len(placings) > 1:
            draft.effects.append(ContestDecided(room.code, contest.match, placings, draft.now_ms))


def _seat(room: Room, who: Identity) -> int | None:
    """Theirs, or the one that they left to a bot."""
    left = (each.seat for each in reversed(room.handovers) if each.identity == who)
    return next(left, None) if room.seat_of(who) is None else room.seat_of(who)


def _place(game: Game, seat: int | None) -> int:
    ending = game.round.ending
    if order := (ending and ending.places) or game.round.out:
        return order.index(seat) if seat in order else len(order)
    return int(seat != match_winner(game))
