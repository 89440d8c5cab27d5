"""The engine on a device answers as the server does."""

from tests.support.device import OfflinePlayer


def test_a_game_on_the_device_is_reviewed_and_tried_again():
    ann = OfflinePlayer().deal(seats=2, rules={"target": None})
    dealt, round = ann.game["hand"], f"api/rooms/{ann.code}/rounds/1"
    ann.finish_match()
    status, review = ann.request("GET", f"{round}/review?seat=0")
    assert status == 200 and review["choices"]
    assert ann.request("POST", f"{round}/practice", {"frame": 1})[0] == 201
    ann.open()
    ann.send("start")
    assert (ann.room["kind"], ann.game["hand"]) == ("practice", dealt)
    ann.finish_match()
    assert len(ann.reports) == 1


def test_a_puzzle_is_solved_on_the_device():
    ann, moves = OfflinePlayer(), []
    hardest = ann.request("GET", "api/puzzles")[1]["puzzles"][-1]
    while (line := ann.request("POST", f"api/puzzles/{hardest['id']}", {"moves": moves})[1])[
        "best"
    ]:
        moves.append(line["best"])
    assert line["stages"][-1]["standing"] == "solved"
