"""Stories of games over days, in which absence is the normal state."""

from tests.rooms.test_game_night import DAY, names, won_by_ann
from tests.support.evening import Evening


def test_a_place_in_line_waits_for_somebody_who_is_away_at_the_deal():
    evening = Evening("bob", seats=3, slow=True, rules={"target": 1000})
    evening.join("cy")
    assert evening["cy"].room["waits_for"] == "deal"
    evening.drop("cy")
    evening.advance(10 * DAY)
    assert [each["name"] for each in evening["ann"].room["watchers"]] == ["Cy"]
    evening.play_out()
    evening.advance(20)
    assert names(evening["ann"]) == ["Ann", "Bob", "Cy"]


def test_a_rematch_waits_for_everybody():
    evening = won_by_ann("bob", seats=2, slow=True)
    evening.drop("bob")
    evening.do("ann", "ready", round=1)
    evening.drop("ann")
    evening.advance(3 * DAY)
    evening.join("bob")
    assert evening["bob"].game["phase"] == "match_over"
    evening.do("bob", "ready", round=1)
    assert evening["bob"].game["match"] == 2


def test_a_matchs_result_outlasts_a_visit_to_the_lobby():
    evening = won_by_ann("bob", seats=2, slow=True)
    ended = evening["bob"].game
    evening.drop("bob")
    evening.do("ann", "to_lobby")
    evening.do("ann", "start")
    evening.join("bob")
    room = evening["bob"].room
    assert (room["last_round"], room["last_scores"]) == (ended["result"], ended["scores"])


def test_somebody_who_comes_back_learns_who_left_and_when():
    evening = Evening("bob", "cy", seats=3, slow=True)
    evening.play_until(lambda: evening["cy"].game["turn"] == 2)
    evening.drop("ann")
    evening.do("bob", "say", text="Sorry, I must go")
    evening.do("bob", "leave")
    evening.join("ann")
    ann = evening["ann"]
    (handover,) = ann.room["handovers"]
    assert (handover["name"], handover["bot"], handover["left"]) == ("Bob", names(ann)[1], True)
    assert (handover["after"], ann.room["lines_said"]) == (len(ann.events), 1)


def test_the_first_guest_hosts_the_lobby_only_after_a_week():
    evening = Evening(start=False, slow=True)
    evening.drop("ann")
    evening.join("bob")
    evening.advance(7 * DAY - 1)
    assert evening.ask("bob", "start") == "not_host"
    assert evening.ask("bob", "configure", settings={"slow": False}) == "not_host"
    evening.advance(1)
    assert evening["bob"].room["hosting"]
