"""What each person's list says that a table is waiting for."""

from crazy_eights.features.history.open_games import open_game
from tests.rooms.test_game_night import DAY
from tests.support.evening import Evening


def listed(evening, who):
    return open_game(evening.room, who, 0, evening.now_ms)


def states(evening, *people):
    return [(game := listed(evening, who)) and game.state for who in people]


def test_a_game_over_days_from_its_lobby_to_a_pause():
    evening = Evening(start=False, seats=3, slow=True, turn_seconds=DAY)
    assert (states(evening, "ann"), listed(evening, "ann").at_ms) == (["gathering"], evening.now_ms)
    evening.join("bob")
    evening.drop("bob")
    assert states(evening, "ann", "bob") == ["deal", "gathering"]
    evening.do("ann", "start")
    evening.join("cy")
    evening.drop("cy")
    evening.advance(DAY / 4)
    assert states(evening, "ann", "bob", "cy") == ["move", "waiting", "in_line"]
    assert listed(evening, "ann").clock_ms == DAY * 750
    evening.do("ann", "pause")
    assert states(evening, "ann", "bob") == ["paused", "paused"]
    assert listed(evening, "bob").paused_by == "Ann"


def test_a_match_over_days_is_listed_until_its_end_has_been_seen():
    evening = Evening("bob", seats=2, slow=True, turn_seconds=5, rules={"target": None})
    evening.drop("bob")
    evening.play_out()
    assert states(evening, "ann", "bob") == [None, "result"]
    evening.join("bob")
    evening.drop("bob")
    assert states(evening, "bob") == [None]
    evening.do("ann", "ready", round=1)
    assert states(evening, "ann", "bob") == ["waiting", "rematch"]
