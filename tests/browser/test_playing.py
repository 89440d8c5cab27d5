"""Whole games, from the home screen to the results."""

from playwright.sync_api import expect

from tests.browser.visitor import LAN_HOST, finish_round


def test_one_tap_deals_and_the_round_can_be_played_out_and_played_again(visitor):
    ann = visitor().open()
    ann.button("Play the computer").click()
    assert len(ann.hand().split()) == 5

    finish_round(ann)
    expect(ann.results.get_by_role("row")).to_have_count(1 + 4)
    ann.button("Play again").click()
    expect(ann.results).to_be_hidden()
    assert len(ann.hand().split()) == 5


def test_two_browsers_join_by_link_and_finish_a_round_with_a_bot_over_plain_http(visitor, server):
    url = server.url.replace("127.0.0.1", LAN_HOST)
    ann, bob = visitor(url=url), visitor("Bob", url=url)
    code = server.run(server.site.create(ann.token, seats=3))
    ann.open(f"r/{code}")
    assert not ann.page.evaluate("isSecureContext")
    bob.page.goto(ann.page.url)
    expect(ann.page.get_by_text("Bob").first).to_be_visible()
    ann.button("Deal").click()
    expect(bob.seat(2)).to_contain_text("Nova")

    finish_round(ann, bob)
    ann.button("Next round").or_(ann.button("Rematch")).click()
    expect(ann.results).to_contain_text("Waiting for Bob")
    expect(bob.results.get_by_role("row", name="Ann")).to_contain_text("Ready")
    bob.button("Next round").or_(bob.button("Rematch")).click()
    expect(ann.results).to_be_hidden()
    assert len(bob.hand().split()) == 5


def test_a_new_device_on_plain_http_is_dealt_in_without_a_question(visitor, server):
    newcomer = visitor(None, url=server.url.replace("127.0.0.1", LAN_HOST)).open()
    newcomer.button("Play the computer").click()
    expect(newcomer.status).to_contain_text("Your turn")
    assert newcomer.move()


def test_the_daily_link_deals_at_once_and_plays_to_its_end(visitor):
    ann = visitor().open("?daily=1")
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("Daily #166")
    finish_round(ann)


def test_a_round_is_played_by_keyboard_alone(visitor):
    ann = visitor(saved={"setup": {"botDelayMs": 0, "opponents": 1}}).open()
    page, focused = ann.page, ann.page.locator(":focus")
    while "Play the computer" not in page.evaluate(
        "document.activeElement.closest('button')?.innerText ?? ''"
    ):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    while True:
        page.locator(".hand.on-turn").or_(ann.results).wait_for()
        if ann.results.is_visible():
            break
        step = page.locator(".table").get_attribute("data-step")
        while not (name := focused.get_attribute("aria-label")).endswith(
            "playable"
        ) and not name.startswith("Draw"):
            page.keyboard.press("ArrowRight")
        needs_suit = name.startswith("eight") and " " in ann.hand()
        page.keyboard.press("Enter")
        if needs_suit:
            page.keyboard.press("s")
        expect(page.locator(".table")).not_to_have_attribute("data-step", step)

    expect(ann.results.get_by_role("heading", level=2)).to_be_focused()
    while page.evaluate("document.activeElement.innerText") != "Play again":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(ann.results).to_be_hidden()
