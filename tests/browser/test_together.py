"""One device, passed round."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, finish_round

BEN = {"seat": 1, "name": "Ben", "face": "cap"}
HANDS = "5C 9D 4C", "KS QS"


def expect_no_hand(ann, whose):
    expect(ann.page.get_by_role("heading", name=f"{whose}’s turn")).to_be_visible()
    html = ann.page.content()
    secrets = ("9D", "KS", "JD", "nine of diamonds", "king of spades", "jack of diamonds")
    assert [each for each in secrets if f'"{each}"' in html or f" {each}" in html] == []


def test_no_hand_is_in_the_page_while_the_device_changes_hands(visitor):
    ann = visitor(size=PHONE, saved={"setup": {"opponents": 1, "botDelayMs": 0}}).open()
    ann.button("Change the game").click()
    ann.button("Share this device").click()
    ann.page.get_by_label("Seat 2", exact=True).select_option(label="Somebody here")
    ann.page.get_by_label("Name at seat 2").fill("Ben")
    ann.expect_accessible()
    ann.button("Done").click()
    ann.button("Deal").click()
    ann.arrange(*HANDS, top="5H", stock="JD 2C")
    expect_no_hand(ann, "Ann")
    ann.expect_accessible()

    ann.button("Show my cards").click()
    ann.click_card("5C")
    expect_no_hand(ann, "Ben")
    ann.button("Show my cards").click()
    ann.expect_hand("QS KS")
    expect(ann.page.locator(".recap")).to_contain_text("Ann played the five of clubs.")
    ann.page.locator(".stock").click()
    expect(ann.page.locator("[aria-live]")).to_contain_text("You drew the jack of diamonds.")

    def go_home_and_come_back():
        ann.page.go_back()
        expect(ann.button("Continue")).to_contain_text("With Ben")
        assert "jack of diamonds" not in ann.page.content()
        ann.page.go_forward()

    def switch_apps():
        ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert ann.page.locator(".hand").count() == 0

    def pause():
        ann.button("Menu").click()
        ann.button("Pause").click()
        expect(ann.page.locator(".hand")).to_have_count(0)
        ann.button("Resume").click()

    for leave in (go_home_and_come_back, switch_apps, pause, ann.page.reload):
        leave()
        expect_no_hand(ann, "Ben")
        ann.button("Show my cards").click()
        ann.card("JD").wait_for()

    ann.arrange("9D 4C", "5S", top="5H", turn=1)
    ann.click_card("5S")
    expect(ann.results.get_by_role("heading").first).to_contain_text("Ben")
    expect(ann.results).not_to_contain_text("Your record")
    assert not ann.saved("records")
    ann.button("Play again").click()
    ann.button("Show my cards").wait_for()


def test_open_hands_follow_the_turn_with_no_screen_between(visitor):
    ann = visitor(size=PHONE, saved={"setup": {"opponents": 1, "here": [BEN], "openHands": True}})
    ann.open().button("Pass and play").click()
    ann.arrange(*HANDS, top="5H")
    others = ann.page.get_by_role("region", name="Open hands")
    expect(others.get_by_role("img", name="king of spades")).to_be_visible()
    ann.card("5C").wait_for()
    ann.click_card("5C")
    ann.expect_hand("QS KS")
    expect(others).to_contain_text("Ann")
    expect(others.get_by_role("img")).to_have_count(2)


def test_everybody_who_shared_the_device_has_a_review(visitor):
    rules = {"hand_size": 4, "target": None}
    setup = {"opponents": 1, "here": [BEN], "openHands": True, "rules": rules}
    ann = visitor(size=PHONE, saved={"setup": setup})
    ann.open().button("Pass and play").click()
    finish_round(ann)
    ann.button("Review").click()
    with ann.page.expect_response("**/review?seat=1"):
        ann.page.get_by_label("Moves by").select_option(label="Ben")
    expect(ann.page.get_by_role("region", name="Accuracy")).not_to_contain_text("One moment")
    ann.button("Back").click()
    expect(ann.results).to_be_visible()


def test_people_who_typed_no_name_are_called_by_their_seats(visitor):
    setup = {"opponents": 1, "here": [BEN | {"name": " "}]}
    ann = visitor(size=PHONE, saved={"name": "", "setup": setup}).open()
    expect(ann.button("Pass and play")).to_contain_text("With Player 2")
    ann.button("Pass and play").click()
    ann.arrange("5C", "KS QS", top="5H")
    ann.page.reload()
    expect_no_hand(ann, "Player 1")
    ann.button("Show my cards").click()
    ann.click_card("5C")
    expect(ann.results.get_by_role("heading").first).to_contain_text("Player 1")
    expect(ann.results).to_contain_text("Player 2")
