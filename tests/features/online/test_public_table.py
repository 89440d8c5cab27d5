from random import Random

import pytest

from crazy_eights.rooms.effects import (
    ContestDecided,
    MatchEnded,
    MatchLeft,
    SeatCameFree,
    WalkedOut,
)
from crazy_eights.rooms.erasure import erase
from crazy_eights.rooms.seating import tickets
from crazy_eights_protocol.commands import AskHint, Leave, Pause, Ready, Say, Sit, Stand, Start
from tests.features.online.tables import PublicTable


def places(table):
    return [
        {who: placing.place for who, placing in decided.placings.items()}
        for decided in table.effects(ContestDecided)
    ]


def ready(table, *people):
    for who in people:
        assert table.obey(who, Ready(table.room.game.round_number))


def test_it_deals_as_soon_as_it_is_full():
    table = PublicTable("ann", "bob", seats=3)
    assert table.room.phase == "lobby"
    table.send("cy")
    assert table.room.phase == "lobby"
    table.come("cy")
    assert (table.room.phase, table.sitters) == ("playing", ["ann", "bob", "cy"])


def test_bots_take_the_empty_seats_after_15_seconds():
    table = PublicTable("ann")
    table.advance(10)
    table.send("bob")
    table.come("bob")
    assert table.screens["bob"].room["deal_in_ms"] == 5000
    table.advance(4.9)
    assert table.room.phase == "lobby"
    table.advance(0.1)
    assert [seat["bot"] for seat in table.screens["ann"].room["seats"]] == [None] * 2 + [
        "medium"
    ] * 2
    assert table.screens["ann"].game["clock_ms"] == 20_000


def test_the_deal_waits_two_seconds_at_most_for_somebody_on_their_way():
    table = PublicTable("ann")
    table.advance(14.9)
    table.send("ghost")
    table.advance(2)
    assert table.room.phase == "lobby"
    table.advance(0.1)
    assert table.room.phase == "playing"


def test_a_seat_is_held_for_8_seconds():
    table = PublicTable("ann", seats=2)
    table.send("ghost")
    table.advance(7.9)
    assert not table.send("bob")
    table.advance(0.1)
    assert table.send("bob")
    table.come("ghost")
    table.come("bob")
    assert table.sitters == ["ann", "bob"]


def test_somebody_slow_gets_their_seat_if_nobody_else_wanted_it():
    table = PublicTable("ann", seats=2)
    table.send("bob")
    table.advance(12)
    table.come("bob")
    assert table.sitters == ["ann", "bob"]


def test_cancelling_or_closing_the_tab_frees_the_seat_at_no_cost():
    table = PublicTable("ann", "bob", "cy")
    table.obey("bob", Leave())
    table.depart("cy")
    table.advance(5)
    assert table.sitters == ["ann", None, None, None]
    assert tickets.vacancy(table.room, table.now_ms).free == 3
    assert not table.effects(WalkedOut)


def test_a_seat_takes_a_ticket_and_a_block_denies_one():
    table = PublicTable("ann")
    assert not table.send("bob", avoids={"ann"})
    table.come("bob")
    assert not table.obey("bob", Sit())
    assert (table.room.role_of("bob"), table.sitters[1]) == ("watching", None)


@pytest.mark.parametrize(
    ("command", "code"), [(Pause(), "forbidden"), (Start(), "not_host"), (AskHint(1), "forbidden")]
)
def test_there_is_no_host_no_pause_and_no_hint(command, code):
    table = PublicTable("ann")
    table.advance(15)
    assert not table.obey("ann", command)
    assert (table.refusal, table.room.host) == (code, None)


def test_a_later_seeker_takes_a_bots_seat_at_the_next_deal():
    table = PublicTable("ann", seats=3)
    table.advance(15)
    assert table.send("bob")
    table.come("bob")
    assert table.screens["bob"].room["waits_for"] == "deal"
    table.play_on()
    assert (table.sitters, places(table)) == (["ann", "bot", "bot"], [])
    ready(table, "ann")
    assert (table.room.phase, table.sitters) == ("playing", ["ann", "bob", "bot"])


def test_nobody_waits_for_bots_to_finish_a_match_that_its_people_left():
    table = PublicTable("ann")
    table.advance(15)
    table.send("bob")
    table.come("bob")
    table.obey("ann", Leave())
    assert (table.room.phase, table.sitters) == ("lobby", ["bob", None, None, None])


def test_nobody_waits_long_for_a_player_who_vanished():
    table = PublicTable("ann")
    table.advance(15)
    table.send("bob")
    table.come("bob")
    table.depart("ann")
    table.advance(30)
    assert (table.room.phase, table.sitters) == ("lobby", ["bob", None, None, None])


def test_the_winner_is_placed_first_and_a_leaver_last():
    table = PublicTable("ann", "bob", "cy", "di")
    table.obey("di", Leave())
    table.play_on()
    winner = table.sitters[table.room.game.round.ending.winner]
    assert places(table) == [{who: int(who != winner) for who in ("ann", "bob", "cy")} | {"di": 2}]
    assert [each.identity for each in table.effects(WalkedOut)] == ["di"]


def test_the_last_to_stay_has_won_and_may_go():
    table = PublicTable("ann", "bob", seats=2)
    table.obey("bob", Stand())
    table.obey("ann", Leave())
    assert places(table) == [{"ann": 1, "bob": 2}]
    assert [each.identity for each in table.effects(WalkedOut)] == ["bob"]


def test_two_time_outs_in_a_row_give_the_seat_to_a_bot():
    table = PublicTable("ann", "bob", seats=2)
    table.play_on(idle={"bob"}, until=lambda: "bob" not in table.sitters)
    assert table.room.game.round.turns[1] == 2
    assert table.screens["bob"].events[-1]["why"] == "timed_out"
    assert places(table) == [{"ann": 1, "bob": 2}]
    assert table.effects(SeatCameFree)
    assert not table.obey("bob", Sit())


def test_time_outs_with_a_move_between_them_cost_nothing():
    table = PublicTable("ann", "bob", seats=2)
    for turn, idle in enumerate([{"bob"}, (), {"bob"}, ()], 1):
        table.play_on(
            idle=idle,
            until=lambda turn=turn: (
                table.room.game.round.turns[1] >= turn and table.room.game.round.turn == 0
            ),
        )
    assert table.room.game.round.turns[1] == 4
    assert table.sitters == ["ann", "bob"]


def test_a_reload_costs_nothing_but_staying_away_is_a_loss():
    table = PublicTable("ann", "bob", seats=2)
    table.depart("bob")
    table.advance(10)
    table.come("bob")
    assert table.sitters == ["ann", "bob"]
    table.depart("bob")
    table.play_on(idle={"bob"}, until=lambda: "bob" not in table.sitters)
    assert places(table) == [{"ann": 1, "bob": 2}]


def test_a_match_from_which_everybody_was_cut_off_is_void():
    table = PublicTable("ann", "bob", seats=2)
    table.depart("ann")
    table.depart("bob")
    table.advance(120)
    table.come("ann")
    assert (table.room.phase, table.sitters) == ("lobby", [None, None])
    assert (places(table), table.effects(WalkedOut)) == ([], [])


def test_only_those_who_ask_for_it_are_dealt_the_next_match():
    table = PublicTable("ann", "bob", seats=2)
    table.play_on()
    ready(table, "ann")
    table.advance(20)
    assert (table.room.phase, table.sitters) == ("playing", ["ann", "bot"])
    assert (len(places(table)), table.effects(WalkedOut)) == (1, [])


def test_a_program_is_not_rated():
    table = PublicTable("ann", seats=2)
    table.send("bob")
    table.come("bob", agent=True)
    table.play_on()
    assert places(table) == []


def test_a_deleted_person_leaves_no_line_and_is_placed_last():
    table = PublicTable("ann", "bob", "cy", seats=3)
    table.obey("bob", Say(phrase="hello"))
    table.decide(lambda room: erase(room, "bob", ["Bob"], table._moment()))
    table.play_on()
    (placed,) = places(table)
    assert (placed["bob"], set(placed), table.room.talk) == (2, {"ann", "bob", "cy"}, ())


@pytest.mark.parametrize("seed", range(12))
def test_whatever_people_do_nobody_is_stranded_or_rated_twice(seed):
    table, chance = PublicTable(seats=2 + seed % 3, seed=seed), Random(seed)
    for _ in range(120):
        who = chance.choice(["ann", "bob", "cy", "di", "ed"])
        if who not in table.screens:
            if chance.random() < 0.8:
                table.send(who)
            if chance.random() < 0.8:
                table.come(who)
        elif chance.random() < 0.15:
            table.depart(who)
        else:
            round = table.room.game.round_number if table.room.game else 0
            table.obey(who, chance.choice([Leave(), Stand(), Sit(), *[Ready(round)] * 6]))
        table.advance(chance.choice([0, 0, 1, 6, 25]))
        if chance.random() < 0.05:
            table.play_on(until=lambda: table.room.attendance != "attended")
        room = table.room
        assert set(room.with_role("seated", "waiting")) <= set(room.public.tickets)
        assert len(room.public.tickets) <= len(room.seats)
        if room.in_line() or (room.phase == "lobby" and set(table.sitters) & set(table.screens)):
            assert room.settle_ms or room.phase == "playing", "somebody waits for nothing"
    rated = [each.match for each in table.effects(ContestDecided)]
    assert len(rated) == len(set(rated))


def test_playing_for_places_rates_by_place_and_who_has_finished_may_leave():
    people = ("ann", "bob", "cy", "di")
    table = PublicTable(*people, preset="prsi")
    sitters = table.sitters
    table.play_on(until=lambda: table.room.game.round.out)
    assert table.obey(sitters[table.room.game.round.out[0]], Leave())
    table.play_on()
    order = table.room.game.round.ending.places
    assert places(table) == [{sitters[seat]: place for place, seat in enumerate(order)}]
    assert table.effects(WalkedOut) == []
    [leaving], [ended] = table.effects(MatchLeft), table.effects(MatchEnded)
    for told in (leaving.so_far, ended):
        assert (told.winner, told.left) == (order[0], ())
        assert told.players[order[0]].identity == sitters[order[0]]


def test_a_place_is_kept_by_whoever_takes_it_and_closes_the_page():
    table = PublicTable("ann", "bob", "cy", "di", preset="prsi")
    sitters = table.sitters
    table.play_on(until=lambda: table.room.game.round.out)
    first = sitters[table.room.game.round.out[0]]
    table.depart(first)
    table.advance(35)
    assert first not in table.sitters
    table.play_on()
    assert places(table)[0][first] == 0
    assert table.effects(WalkedOut) == []


def test_places_are_rated_without_waiting_for_bots_to_finish():
    table = PublicTable("ann", "bob", preset="prsi")
    while table.room.phase == "lobby":
        table.wait()
    sitters = table.sitters

    def placed():
        return [sitters[seat] for seat in table.room.game.round.out if sitters[seat] != "bot"]

    table.play_on(until=placed)
    assert table.obey(placed()[0], Leave())
    assert table.room.phase == "playing"
    [rated] = places(table)
    assert len(set(rated.values())) == 2 and [min(rated, key=rated.get)] == placed()


def test_a_place_that_a_bot_takes_for_a_leaver_does_not_undo_their_leaving():
    table = PublicTable("ann", "bob", "cy", "di", preset="prsi")
    gone = table.sitters[:2]
    for who in gone:
        assert table.obey(who, Leave())
    table.play_on()
    [ended] = table.effects(MatchEnded)
    assert ended.left == (0, 1)
