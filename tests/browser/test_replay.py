"""The proof on the results screen, the record to download, and the replay."""

import itertools
import json
import re

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from playwright.sync_api import expect

from crazy_eights.cli.replay import replay as replay_command
from crazy_eights.game.shuffle import commitment
from crazy_eights.learn.review import review_of
from crazy_eights.records.read import read_record
from crazy_eights.records.replay import write_replay
from crazy_eights.records.write import write_record
from crazy_eights_protocol.rules import PRESETS
from tests.browser.test_screens import boxes, expect_usable, overlap
from tests.browser.visitor import DESKTOP, LAN_HOST, PHONE, SIDEWAYS, TABLET
from tests.support.records import VERSION_1, random_round


def finished_round(server, **settings):
    """Ann, on a plain socket, plays a round against bots."""
    (player,) = server.run(server.site.table("Ann", seats=3, **settings))
    server.run(player.play_to("round_over", "match_over"))
    return player


def replay_of(record):
    return json.loads(write_replay(record))


def open_replay(ann, replay):
    """Of a known round, which no room on the server has played."""
    ann.page.route("**/api/**/replay", lambda route: route.fulfill(json=replay))
    ann.open("r/K7M2QX/replay/1").button("Next move").wait_for()
    return ann.page.locator(".replay-caption")


def open_hand(ann, seat):
    return ann.seat(seat).get_by_role("img")


def test_the_results_prove_the_deal_and_lead_to_its_record_and_replay(visitor, server):
    player = finished_round(server, private=True)
    url = server.url.replace("127.0.0.1", LAN_HOST)
    ann = visitor(size=PHONE, saved={"token": player.token}, url=url).open(f"r/{player.code}")
    ann.results.get_by_text("The deal was checked.").click()
    promised, seed = player.events[0]["commitment"], player.game["result"]["seed"]
    expect(ann.results.locator(".proof dd")).to_have_text([promised, seed])
    expect_usable(ann)

    with ann.page.expect_download() as download:
        ann.button("Download record").click()
    assert download.value.suggested_filename == f"round-{player.code}-1.json"
    checked = CliRunner().invoke(replay_command, [str(download.value.path())])
    assert checked.exit_code == 0 and promised in checked.stdout

    ann.results.get_by_role("link", name="Replay").click()
    for seat in range(3):
        expect(open_hand(ann, seat)).to_have_count(5)
    ann.button("To the end").click()
    for seat, hand in enumerate(player.game["result"]["hands"]):
        expect(open_hand(ann, seat)).to_have_count(len(hand))
    expect(ann.page.get_by_text("a link would open for nobody else")).to_be_visible()
    expect(ann.button("Copy link")).to_be_hidden()
    ann.button("Back").click()
    expect(ann.results).to_be_visible()


def test_a_seed_that_breaks_the_commitment_is_called_out(visitor, server):
    ann = visitor()
    ann.sit_down()
    ann.arrange("KH", "2C", top="5H")

    def swap_seed(draft):
        game = draft.room.game
        assert commitment(b"x" * 32) != commitment(game.round.seed)
        draft.set(game=replace(game, round=replace(game.round, seed=b"x" * 32)))

    server.run(server.site.rewrite(ann.code, swap_seed))
    ann.click_card("KH")
    expect(ann.results).to_contain_text("The seed does not match the commitment")


def test_a_link_opens_for_those_who_may_see_the_table_once_the_round_has_ended(visitor, server):
    player, private = finished_round(server), finished_round(server, private=True)
    ann, stranger = visitor(), visitor(None)
    ann.open(f"r/{player.code.lower()}/replay/1?seat=1").button("Copy link").click()
    stranger.page.goto(ann.pasted())
    expect(stranger.page.locator(".seats.bottom")).to_contain_text("Nova")
    assert len(server.run(server.site.stored(player.code)).room.people) == 1
    for path, cause in {
        f"r/{private.code}/replay/1": "This table is private",
        f"r/{player.code}/replay/2": "has not ended",
        "r/222222/replay/1": "no such table",
    }.items():
        expect(stranger.open(path).page.get_by_role("alert")).to_contain_text(cause)
    expect_usable(stranger)


def test_stepping_forwards_and_back_by_button_key_and_slider(visitor):
    ann = visitor(reduced_motion="no-preference")
    caption = open_replay(ann, replay_of(VERSION_1.read_bytes()))
    expect(caption).to_have_text("New deal. The pile shows the three of diamonds.")
    ann.button("Next move").click()
    ann.page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("美咲 played the eight of hearts: now hearts.")
    expect(open_hand(ann, 2)).to_have_count(4)
    ann.page.keyboard.press("ArrowLeft")
    ann.expect_top("three of clubs")
    expect(ann.seat(2).get_by_role("img", name="eight of hearts")).to_be_visible()
    assert ann.spoken()[-1].startswith("Nova played the three of clubs.")
    ann.page.get_by_role("slider").fill("4")
    expect(caption).to_contain_text("美咲 was skipped.")
    ann.page.get_by_role("slider").press("End")
    expect(caption).to_contain_text("won the round and 69 points.")
    ann.button("To the deal").click()
    ann.expect_top("three of diamonds")


@pytest.mark.parametrize(("scheme", "size"), [("light", SIDEWAYS), ("dark", PHONE)])
def test_playing_stops_before_a_move_that_expert_would_change(visitor, scheme, size):
    ann = visitor(size=size, color_scheme=scheme)
    rules = PRESETS["classic"]
    record = write_record(rules, ["Ann", "<b>Di</b>", "Cy"], random_round(rules, 3, 2))
    review = msgspec.to_builtins(review_of(read_record(record), 1))
    last = review["turning_points"][-1]
    ann.page.route("**/review?seat=1", lambda route: route.fulfill(json=review))
    open_replay(ann, replay_of(record))
    ann.page.get_by_label("Moves by").select_option(label="<b>Di</b>")
    expect(ann.page.locator(".seats.bottom")).to_contain_text("<b>Di</b>")
    ann.button(f"Move {last['frame']}. Expert would have").click()
    doubt = ann.page.locator(".doubt")
    expect(doubt).to_contain_text(re.compile(r"Expert would have [^.]+\. \w.+\.$"))
    expect(doubt).to_be_in_viewport()
    expect_usable(ann)

    ann.button("Previous move").click()
    expect(doubt).to_be_hidden()
    ann.button("Play").click()
    expect(doubt).to_be_visible()
    expect(ann.button("Play")).to_be_visible()
    expect(ann.page.get_by_role("slider")).to_have_value(str(last["frame"] - 1))


@pytest.mark.parametrize(
    ("preset", "seats"), [("classic", 4), ("classic", 8), ("pesten", 12), ("free_draw", 4)]
)
def test_the_fullest_hands_of_a_round_hide_nothing(visitor, preset, seats):
    ann, rules = visitor(), PRESETS[preset]
    record = write_record(
        rules, [f"Bartholomew {n}" for n in range(seats)], random_round(rules, seats, 1)
    )
    known = replay_of(record)
    open_replay(ann, known)
    frames = known["frames"]
    fullest = max(
        range(len(frames)), key=lambda at: sum(len(hand) ** 2 for hand in frames[at]["hands"])
    )
    ann.page.get_by_role("slider").fill(str(fullest))
    for width, height in (PHONE, SIDEWAYS, TABLET, DESKTOP):
        ann.page.set_viewport_size({"width": width, "height": height})
        parts = boxes(ann, ".replay-head, .seat, .stock, .pile, .follow, .replay-controls")
        clashes = [(a, b) for a, b in itertools.combinations(parts, 2) if overlap(a, b)]
        assert not clashes, width
        assert all(box["left"] >= 0 and box["right"] <= width for box in parts), width
