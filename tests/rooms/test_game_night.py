"""Stories of coming and going. docs/game-night.md has the rules that they follow."""

import pytest

from crazy_eights.rooms.effects import MatchEnded, Seated, TurnBegan, Wake
from crazy_eights.rooms.seating.arrivals import switch_person
from crazy_eights_protocol.commands import Rename
from crazy_eights_protocol.values import MAX_SEATS
from tests.support.evening import Evening

ONE_ROUND = {"rules": {"target": None}}
MINUTE, DAY = 60, 86_400


def names(screens):
    return [seat and seat["name"] for seat in screens.room["seats"]]


def won_by_ann(*others, **settings):
    for seed in range(50):
        evening = Evening(*others, seed=seed, **ONE_ROUND | settings)
        evening.play_out()
        if evening["ann"].game["result"]["winner"] == 0:
            return evening
    raise AssertionError("Ann never won")


def effects(evening, kind):
    return [each for *_, change in evening.changes for each in change.effects if type(each) is kind]


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, "friends"),
        ({"private": True}, "solo"),
        ({"daily": "today"}, "daily"),
        ({"lesson": "eights"}, "lesson"),
    ],
)
def test_a_room_says_its_kind_and_its_phase(settings, kind):
    evening = Evening(start=False, **settings)
    assert (evening["ann"].room["kind"], evening["ann"].room["phase"]) == (kind, "lobby")
    evening.do("ann", "start")
    assert evening["ann"].room["phase"] == "playing"
    evening.play_out()
    assert evening["ann"].room["phase"] == evening["ann"].game["phase"]


def test_a_pause_holds_while_the_players_sleep_and_a_third_person_waits():
    evening = Evening("bob", seats=3)
    evening.do("bob", "pause")
    evening.join("cy")
    evening.drop("ann", "bob")
    evening.advance(10 * MINUTE)
    assert (evening.step, evening["cy"].room["paused_by"]) == (1, "Bob")

    evening.join("bob")
    evening.advance(10 * MINUTE)
    evening.do("bob", "resume")
    evening.advance(29.9)
    assert evening.step == 1
    evening.advance(0.1)
    assert evening.step > 1


def test_the_grace_time_runs_from_when_somebody_seated_begins_to_wait():
    evening = Evening("bob", seats=2)
    evening.drop("ann", "bob")
    evening.advance(MINUTE)
    evening.join("bob")
    evening.advance(29.9)
    assert (evening.step, evening["bob"].room["host"]) == (1, 0)
    evening.advance(0.1)
    assert evening.step > 1
    assert evening.heard("bob", "stand_in", "host_changed") == [
        ("stand_in", "Ann", "away"),
        ("host_changed", "Bob", "away"),
    ]
    evening.join("ann")
    assert evening.heard("bob", "stand_in")[-1] == ("stand_in", "Ann", "returned")


@pytest.mark.parametrize("seats", [2, MAX_SEATS])
def test_a_newcomer_to_a_full_lobby_of_absent_people_gets_a_seat_and_the_hosting(seats):
    others = [f"guest{number}" for number in range(seats - 1)]
    evening = Evening(*others, seats=seats, start=False)
    evening.drop(*others, "ann")
    evening.join("cy")
    evening.advance(29.9)
    assert (evening["cy"].room["you"], evening["cy"].room["waits_for"]) == (None, "players")
    evening.advance(0.1)
    assert evening["cy"].room["you"] is not None and evening["cy"].room["hosting"]
    assert len(names(evening["cy"])) == min(seats + 1, MAX_SEATS)
    evening.do("cy", "start")


@pytest.mark.parametrize("settings", [{}, {"turn_seconds": 5}])
def test_a_match_is_not_played_on_for_a_newcomer_who_may_start_afresh_later(settings):
    evening = Evening("bob", seats=3, **settings)
    evening.drop("ann", "bob")
    evening.join("cy")
    evening.advance(15 * MINUTE - 1)
    told = evening["cy"].room
    assert (evening.step, told["away"], told["waits_for"]) == (1, ["Ann", "Bob"], "players")
    assert evening.ask("cy", "to_lobby") == "not_host"

    evening.advance(1)
    assert (evening.step, evening["cy"].room["may_start_afresh"]) == (1, True)
    evening.do("cy", "to_lobby")
    assert (names(evening["cy"]), evening["cy"].room["host"]) == (["Ann", "Bob", "Cy"], 2)


def test_a_winner_who_leaves_is_still_the_winner_and_finds_their_tally_on_return():
    evening = won_by_ann("bob", seats=2)
    result = evening["bob"].game["result"]
    assert (result["names"], result["players"]) == (["Ann", "Bob"], ["person", "person"])
    evening.do("ann", "leave")
    assert (evening["bob"].game["result"], result["against"]) == (result, None)
    assert (names(evening["bob"]), evening["bob"].room["tally"]) == (["Nova", "Bob"], [0, 0])

    evening.advance(10 * MINUTE)
    evening.join("ann")
    assert (names(evening["bob"]), evening["bob"].room["tally"]) == (["Ann", "Bob"], [1, 0])


def test_somebody_who_watches_for_a_while_gets_their_own_seat_cards_and_score_back():
    evening = Evening(start=False, seats=3)
    evening.do("ann", "set_seat", seat=1, bot="easy")
    evening.join("bob")
    evening.do("ann", "start")
    evening.set_scores(0, 0, 75)
    hand = evening["bob"].game["hand"]
    evening.do("bob", "stand")
    assert evening["bob"].game["hand"] == []
    evening.do("bob", "sit")
    bob = evening["bob"]
    assert (bob.room["you"], bob.game["scores"][2], bob.game["hand"]) == (2, 75, hand)
    assert bob.events[-1]["hand"] == hand
    assert evening.heard("ann", "stood", "sat")[-2:] == [
        ("stood", "Bob", "chose"),
        ("sat", "Bob", "returned"),
    ]


def test_a_latecomer_takes_a_seat_that_is_kept_for_nobody_first():
    evening = Evening("bob", seats=3)
    evening.do("bob", "leave")
    evening.join("cy")
    assert evening["cy"].room["waits_for"] == "deal"
    evening.play_out()
    evening.do("ann", "ready", round=1)
    assert evening["cy"].room["you"] == 2


def test_a_locked_table_is_no_solo_game_and_an_unlocked_solo_game_is_a_table():
    locked, solo = Evening(**ONE_ROUND), Evening(private=True, **ONE_ROUND)
    locked.do("ann", "lock", locked=True)
    for evening in (locked, solo):
        evening.play_out()
    assert (locked["ann"].room["kind"], locked["ann"].game["result"]["against"]) == (
        "friends",
        None,
    )
    assert (solo["ann"].room["kind"], solo["ann"].game["result"]["against"]) == ("solo", "medium")

    assert solo.join("bob") == 4403
    solo.do("ann", "lock", locked=False)
    assert (solo.join("bob"), solo["ann"].room["kind"]) == (None, "friends")
    solo.do("ann", "lock", locked=True)
    assert solo["ann"].room["kind"] == "friends"


def test_a_creator_who_left_does_not_pass_the_lock():
    evening = Evening("bob")
    evening.do("ann", "leave")
    evening.do("bob", "lock", locked=True)
    assert (evening.join("ann"), evening.join("ann", screen=True)) == (4403, 4403)
    assert evening.join("bob", screen=True) is None
    assert evening["bob/screen"].game["hand"] == []


@pytest.mark.parametrize("hello", [{}, {"watch": True}])
def test_the_host_removes_somebody_with_no_seat_and_their_screen_goes_too(hello):
    evening = Evening("bob", seats=2)
    evening.join("cy", **hello)
    evening.join("cy", screen=True)
    assert evening.ask("bob", "remove", person=evening.number("cy")) == "not_host"
    evening.do("ann", "remove", person=evening["ann"].room["watchers"][0]["person"])
    assert evening.connected == ["ann", "bob"]
    assert (evening.join("cy"), evening.join("cy", screen=True)) == (4410, 4410)


def test_somebody_whose_seat_is_freed_is_told_by_whom_and_does_not_get_it_straight_back():
    evening = Evening("bob", "cy")
    evening.do("ann", "set_seat", seat=1, bot="easy", may_return=True)
    removed = {
        "e": "removed",
        "person": 1,
        "name": "Bob",
        "seat": 1,
        "by": "Ann",
        "may_return": True,
    }
    assert evening["bob"].events[-1] == evening["cy"].events[-1] == removed
    evening.do("bob", "sit")
    assert evening["bob"].room["you"] is None


def test_a_person_keeps_the_hosting_at_a_table_of_programs():
    evening = Evening(start=False)
    for program in ("one", "two"):
        evening.join(program, agent=True)
    evening.do("ann", "stand")
    evening.drop("ann")
    evening.advance(10 * MINUTE)
    evening.join("ann", watch=True)
    assert (evening["ann"].room["hosting"], evening["one"].room["host_name"]) == (True, "Ann")
    assert evening.ask("ann", "make_host", person=evening.number("one")) == "forbidden"

    evening.join("bob")
    assert evening.heard("ann", "host_changed") == [("host_changed", "Bob", "watching")]


def test_a_program_that_was_left_with_the_hosting_gives_it_to_the_next_person():
    evening = Evening(start=False)
    evening.join("one", agent=True)
    evening.do("ann", "leave")
    assert evening["one"].room["hosting"]
    evening.join("bob")
    assert evening["bob"].room["hosting"]


def test_a_host_who_was_away_sending_the_invite_gets_the_hosting_back():
    evening = Evening(start=False)
    evening.drop("ann")
    evening.advance(MINUTE)
    evening.join("bob")
    assert evening["bob"].room["hosting"]
    evening.join("ann")
    assert evening.heard("bob", "host_changed") == [("host_changed", "Ann", "returned")]

    evening.do("ann", "make_host", person=evening.number("bob"))
    evening.drop("ann")
    evening.join("ann")
    assert evening["bob"].room["hosting"]


@pytest.mark.parametrize("target", [None, 1000])
def test_a_reload_on_the_results_does_not_ask_for_the_next_deal(target):
    evening = Evening("bob", seats=2, rules={"target": target})
    evening.play_out()
    evening.do("ann", "ready", round=1)
    evening.advance(1)
    evening.drop("bob")
    evening.advance(2)
    evening.join("bob")
    assert evening["bob"].game["round"] == 1
    evening.do("bob", "ready", round=1)
    assert evening["bob"].game["round"] == 2


def test_a_pause_does_not_refill_the_turn_clock_and_says_whose_it_is():
    evening = Evening("bob", turn_seconds=10)
    evening.advance(9)
    evening.do("ann", "pause")
    evening.drop("ann", "bob")
    evening.advance(MINUTE)
    evening.join("ann")
    evening.join("bob")
    assert evening["bob"].room["paused_by"] == "Ann"
    evening.do("ann", "resume")
    assert evening["bob"].game["clock_ms"] == 1000
    assert evening.heard("bob", "resumed") == [("resumed", "Ann", None)]


def test_reloading_the_old_device_does_not_undo_a_rename():
    evening = Evening("bob")
    evening.join("ann", device="phone")
    evening.join("ann", device="phone", name="Annie")
    evening.join("ann")
    assert names(evening["bob"])[0] == "Annie"
    evening.do("ann", "rename", name=" bob ")
    evening.join("ann", device="phone", name="Annie")
    assert names(evening["bob"])[0] == "bob 2"
    evening.join("ann", name="Mum")
    assert names(evening["bob"])[0] == "Mum"


@pytest.mark.parametrize(("start", "second"), [(False, None), (True, "Rex")])
def test_a_switched_devices_own_seat_is_no_ghost(start, second):
    evening = Evening("phone", start=start)
    evening.decide(lambda room: switch_person(room, "phone", "ann", evening._moment()))
    assert names(evening["ann"])[:2] == ["Ann", second]
    assert "phone" not in evening.connected


@pytest.mark.parametrize("settings", [{}, {"daily": "today"}])
def test_the_bots_pace_can_be_changed_during_a_game(settings):
    evening = Evening(**settings)
    evening.do("ann", "configure", settings={"bot_delay_ms": 100})
    assert evening["ann"].room["settings"]["bot_delay_ms"] == 100
    assert (
        evening.ask("ann", "configure", settings={"bot_delay_ms": 0, "seats": 3}) == "wrong_phase"
    )


def test_a_match_says_who_began_it_and_who_ended_it():
    evening = won_by_ann("bob", seats=3)
    ((seated,), (ended,)) = effects(evening, Seated), effects(evening, MatchEnded)
    assert (seated.identities, ended.winner, ended.kind) == (("ann", "bob"), 0, "friends")
    assert [(each.identity, each.kind) for each in ended.players] == [
        ("ann", "person"),
        ("bob", "person"),
        (None, "medium"),
    ]


def test_in_a_slow_room_nobody_plays_for_the_absent_until_their_time_is_up():
    evening = Evening("bob", seats=2, slow=True, turn_seconds=2 * DAY)
    evening.drop("ann")
    evening.advance(DAY)
    evening.join("ann")
    assert (evening.step, evening["bob"].room["host"]) == (1, 0)
    assert evening["ann"].game["clock_ms"] == DAY * 1000
    evening.drop("ann", "bob")
    assert effects(evening, Wake)[-1].due_ms == evening.now_ms + DAY * 1000
    evening.advance(DAY)
    assert [each.identity for each in effects(evening, TurnBegan)] == ["ann", "bob"]


def test_a_slow_room_deals_on_with_nobody_there_and_keeps_the_last_result():
    evening = Evening("bob", seats=2, slow=True, rules={"target": 1000})
    evening.play_out()
    result = evening["ann"].game["result"]
    evening.drop("ann", "bob")
    evening.advance(20)
    evening.join("bob")
    assert (evening["bob"].game["round"], evening["bob"].room["last_round"]) == (2, result)


def test_only_a_slow_room_has_turns_of_over_five_minutes():
    evening = Evening(start=False, slow=True, turn_seconds=7 * DAY)
    assert evening.ask("ann", "configure", settings={"slow": False}) == "bad_message"
    evening.do("ann", "configure", settings={"slow": False, "turn_seconds": 300})


def test_a_room_forgets_passers_by_before_it_forgets_a_winner():
    evening = won_by_ann("bob", seats=2)
    evening.do("ann", "leave")
    for number in range(100):
        evening.join(f"guest{number}", watch=True)
        evening.do(f"guest{number}", "leave")
    assert (len(evening.room.people), evening.room.people["ann"].wins) == (33, 1)


def test_a_pause_ends_when_the_last_player_has_left():
    evening = Evening("bob")
    evening.do("ann", "pause")
    evening.join("cy")
    for who in ("ann", "bob"):
        evening.do(who, "leave")
    evening.play_until(lambda: evening["cy"].room["you"] is not None)
    assert evening["cy"].room["hosting"]


def test_whoever_hosts_while_the_owner_is_away_cannot_shut_them_out():
    evening = Evening(start=False)
    evening.drop("ann")
    evening.advance(MINUTE)
    evening.join("eve")
    evening.do("eve", "set_seat", seat=0, bot=None)
    evening.advance(MINUTE)
    assert evening.join("ann") is None
    assert evening["ann"].room["hosting"]


def test_somebody_who_came_only_as_a_screen_is_removed_with_it():
    evening = Evening()
    evening.join("eve", screen=True)
    evening.join("ann", screen=True)
    for screen in ("eve/screen", "ann/screen"):
        evening.do("ann", "remove", person=evening.number(screen))
    assert (evening.join("eve"), evening.join("ann")) == (4410, None)


def test_the_lock_does_not_keep_a_place_for_somebody_who_looked_in_long_ago():
    evening = Evening("bob", seats=2)
    evening.join("eve", watch=True)
    evening.drop("eve")
    evening.advance(10 * MINUTE)
    evening.do("ann", "lock", locked=True)
    assert evening.join("eve") == 4403


def test_the_grace_time_is_not_used_up_in_a_lobby_where_nobody_waits():
    evening = Evening("bob", start=False)
    evening.drop("ann", "bob")
    evening.advance(MINUTE)
    evening.join("ann")
    evening.do("ann", "start")
    evening.advance(29.9)
    assert not evening["ann"].room["seats"][1]["autoplay"]


def test_a_device_that_repeats_its_own_rename_does_not_undo_a_later_one():
    evening = Evening()
    evening.join("ann", device="phone")
    assert evening.obey("ann", Rename("Annie"))
    assert evening.obey("ann", Rename("Anne"), device="phone")
    evening.join("ann", name="Annie")
    assert names(evening["ann"])[0] == "Anne"


def test_a_slow_game_gets_another_host_after_a_week_and_no_stand_in():
    evening = Evening("bob", seats=2, slow=True)
    evening.drop("ann")
    evening.advance(7 * DAY - 1)
    assert evening.ask("bob", "to_lobby") == "not_host"
    evening.advance(1)
    assert evening.step == 1
    evening.do("bob", "to_lobby")


def test_in_a_slow_room_a_reload_is_no_rematch_and_the_tally_lasts():
    evening = won_by_ann("bob", seats=2, slow=True)
    evening.advance(DAY)
    evening.do("ann", "ready", round=1)
    evening.drop("bob")
    evening.advance(2)
    evening.join("bob")
    assert evening["bob"].game["match"] == 1
    evening.do("bob", "ready", round=1)
    assert (evening["bob"].game["match"], evening["bob"].room["tally"]) == (2, [1, 0])
