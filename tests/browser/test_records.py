"""What is saved on the device."""

import codecs
import json
import re
from pathlib import Path

from playwright.sync_api import expect

CLIENT = Path(__file__).parents[2] / "client/src"
VERSION_1 = (Path(__file__).parent / "devices/version_1.json").read_text()
SINCE = json.loads((Path(__file__).parent / "devices/since_version_1.json").read_text())
GAMES = json.loads(VERSION_1)["records"]["data"]
EXPORT = {"format": "crazy-eights-records", "version": 1, "games": GAMES}
SINGLE_ROUND = {"target": None}


def figures(place):
    """Wins, losses, draws, win rate, streak and best streak."""
    place.locator(".figures").wait_for()
    return " ".join(place.locator(".figures dd").all_text_contents())


def record(ann, name):
    return figures(ann.page.get_by_role("region", name=name))


def store_raw(ann, texts):
    ann.open().page.evaluate(
        "texts => texts.forEach(([name, text]) => localStorage['crazy-eights:' + name] = text)",
        [list(pair) for pair in texts.items()],
    )
    ann.open()


def import_file(ann, contents):
    with ann.page.expect_file_chooser() as chooser:
        ann.button("Import").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": contents})
    return ann.page.locator(".toast")


def test_wins_draws_and_losses_are_each_counted_once(visitor):
    ann = visitor()
    ann.sit_down(bots="hard", rules=SINGLE_ROUND | {"reshuffle": False})
    second_tab = ann.context.new_page()
    second_tab.goto(ann.page.url)
    second_tab.locator(".table").wait_for()

    def play_out(hand, bots, **layout):
        ann.arrange(hand, bots, top="5H", **layout)
        ann.click_card("KH")
        return figures(ann.results)

    assert play_out("KH", "2C") == "1 0 0 100% 1 1"
    second_tab.get_by_text("Your record at Hard").wait_for()
    second_tab.close()
    ann.page.reload()
    assert figures(ann.results) == "1 0 0 100% 1 1"
    for hands, layout, expected in (
        (("KH 9S", "2C"), {"stock": ""}, "1 0 1 100% 1 1"),
        (("KH 9S", "2H"), {}, "1 1 1 50% 0 1"),
    ):
        ann.button("Play again").click()
        expect(ann.results).to_be_hidden()
        assert play_out(*hands, **layout) == expected


def test_a_match_counts_once_at_its_end_and_a_lesson_never(visitor):
    ann = visitor()
    ann.sit_down()
    ann.arrange("KH", "2C", top="5H")
    ann.click_card("KH")
    assert figures(ann.results) == "0 0 0 – 0 0"
    ann.button("Next round").click()
    expect(ann.results).to_be_hidden()
    ann.arrange("KH", "8C 8D", top="5H")
    ann.click_card("KH")
    assert figures(ann.results) == "1 0 0 100% 1 1"

    site = ann.server.site
    ann.open("r/" + ann.server.run(site.create(ann.token, lesson="matching")))
    ann.arrange("KH", "2C", top="5H")
    ann.click_card("KH")
    ann.page.locator(".table-cover").wait_for()
    assert len(ann.saved("records")) == 1


def test_there_is_a_sample_of_every_form_that_the_client_stores():
    source = "".join(path.read_text() for path in CLIENT.rglob("*.ts*"))
    names = set(re.findall(r'\bstored(?:<.+>)?\(\s*"(.+?)"', source))
    assert names == {*json.loads(VERSION_1), *SINCE}


def test_all_that_version_1_stored_is_still_read(visitor, server):
    ann = visitor(None)
    stored = json.loads(VERSION_1)
    store_raw(ann, {name: json.dumps(form) for name, form in stored.items()})
    expect(ann.button("Continue")).to_have_text(
        ["Continue With Bob", "Continue Hard · First to 200"]
    )
    expect(ann.page.locator("html")).to_have_attribute("data-theme", "dark")
    ann.button("Records").click()
    assert record(ann, "All difficulties") == "3 1 1 75% 1 2"
    assert record(ann, "Hard") == "2 1 1 67% 0 2"
    ann.page.get_by_label("Games against").select_option(label="1 opponent")
    assert record(ann, "Hard") == "2 0 1 100% 2 2"
    ann.button("Close").click()

    ann.button("Play with friends").click()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Cy and Di")
    ann.button("Close").click()
    ann.button("Settings").click()
    expect(ann.page.get_by_label("One-tap play")).to_be_checked()
    ann.button("Cards and table").click()
    for preference in ("Large-print cards", "Four-colour deck", "Reduce motion"):
        expect(ann.page.get_by_label(preference)).to_be_checked()
    ann.button("Back").click()
    ann.button("Close").click()

    ann.button("Change the game").click()
    expect(ann.page.get_by_role("radio", name="Hard")).to_be_checked()
    expect(ann.page.get_by_role("dialog")).to_contain_text("Won 2 of 4")
    ann.button("Deal").click()
    ann.button("Start a new game").click()
    assert len(ann.hand().split()) == 4
    ann.arrange("9S KH 2D", "2C", top="5H")
    code = ann.code
    store_raw(ann, {"hand": json.dumps(stored["hand"]).replace("ROOM", code)})
    ann.open(f"r/{code}").expect_hand("KH 2D 9S")
    same_person = server.run(server.site.join(code, "Ann", stored["token"]["data"]))
    assert same_person.room["you"] == 0


def test_forms_added_since_are_read(visitor):
    ann = visitor(saved={name: form["data"] for name, form in SINCE.items()}).open()
    expect(ann.button("Unfinished games")).to_be_visible()
    ann.button("Settings").click()
    ann.button("Your profile").click()
    expect(ann.page.get_by_role("radio", name="Captain")).to_be_checked()
    assert ann.saved("saved-rules") == SINCE["saved-rules"]["data"]


def test_corrupt_storage_never_stops_play_and_a_newer_form_is_left_alone(visitor):
    ann = visitor(None)
    newer = '{"version":2,"data":"from a later release"}'
    damaged = {"version": 1, "data": [GAMES[0], {"id": 7}, None]}
    store_raw(
        ann,
        {
            "token": "{",
            "name": "null",
            "preferences": '{"version":1,"data":{"theme":3}}',
            "setup": '{"version":1,"data":{"opponents":99,"rules":{"target":-1}}}',
            "open-game": '{"version":1,"data":[]}',
            "solo-game": newer,
            "records": json.dumps(damaged),
        },
    )
    ann.button("Play the computer").click()
    ann.arrange("KH", "2C", "3C", "4C", top="5H")
    ann.click_card("KH")
    expect(ann.results).to_be_visible()
    assert [game["level"] for game in ann.saved("records")] == ["hard", "normal"]
    assert ann.page.evaluate("localStorage['crazy-eights:solo-game']") == newer


def test_blocked_storage_never_stops_play(visitor):
    ann = visitor(None)
    ann.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No') }})"
    )
    ann.open().button("Play the computer").click()
    ann.arrange("KH", "2C", "3C", "4C", top="5H")
    ann.click_card("KH")
    assert figures(ann.results) == "1 0 0 100% 1 1"


def test_records_move_to_another_device_and_join_those_there(visitor):
    old = visitor(saved={"records": GAMES[:4]}).open()
    old.button("Records").click()
    with old.page.expect_download() as download:
        old.button("Export").click()
    exported = download.value.path().read_bytes()
    assert json.loads(exported) == EXPORT | {"games": GAMES[:4]}

    new = visitor(saved={"records": GAMES[3:]}).open()
    new.button("Records").click()
    expect(import_file(new, exported)).to_have_text("Added 3 games.")
    resaved = codecs.BOM_UTF8 + exported.replace(b"\n", b"\r\n")
    expect(import_file(new, resaved)).to_contain_text("already in your records")
    assert new.saved("records") == GAMES


def test_a_bad_file_is_refused_by_cause_and_changes_nothing(visitor):
    ann = visitor(saved={"records": GAMES[:1]}).open()
    ann.button("Records").click()
    for contents, cause in (
        (json.dumps(EXPORT)[:-9], "cut short"),
        ('{"games": []}', "does not hold Crazy Eights records"),
        (json.dumps(EXPORT | {"version": 2}), "newer release"),
        (json.dumps(EXPORT).replace("loss", "lost"), "Game 4 in the file is damaged"),
        (" " * 8_000_001, "over 8 MB"),
    ):
        expect(import_file(ann, contents.encode())).to_contain_text(cause)
    assert ann.saved("records") == GAMES[:1]
