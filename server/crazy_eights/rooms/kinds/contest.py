"""Who was dealt into a public match, who walked out of it, and how they are placed."""

from crazy_eights.rooms.change import Draft
from crazy_eights.rooms.effects import ContestDecided, Placing, WalkedOut
from crazy_eights.rooms.seating.tickets import set_public
from crazy_eights.rooms.state import Contest, Identity, Public


def strike_off(draft: Draft, identity: Identity) -> None:
    """For a person who is being deleted, of whom no rating may be stored afterwards."""
    if draft.room.public and (contest := draft.room.public.contest):
        staying = tuple(who for who in contest.staying if who != identity)
        leavers = tuple(who for who in contest.leavers if who != identity)
        set_public(draft, contest=Contest(contest.match, staying, leavers, contest.decided))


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
    staying = tuple(who for who in contest.staying if who in seated)
    gone = tuple(who for who in contest.staying if who not in seated)
    # With one person left the order is settled, and they need not play on to be given it.
    decided = game.over or len(staying) < 2
    if not gone and not decided:
        return
    leavers = (*contest.leavers, *gone)
    set_public(draft, contest=Contest(contest.match, staying, leavers, decided))
    draft.effects += [WalkedOut(room.code, contest.match, who, draft.now_ms) for who in gone]
    if decided:
        winner = game.round.ending.winner if game.round.ending else None
        places = {who: int(room.seat_of(who) != winner) for who in staying}
        places |= dict.fromkeys(leavers, 2)
        placings = {who: Placing(room.people[who].name, place) for who, place in places.items()}
        if len(placings) > 1:
            draft.effects.append(ContestDecided(room.code, contest.match, placings, draft.now_ms))
