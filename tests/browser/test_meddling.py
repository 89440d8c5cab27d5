"""The table stays true when the browser translates or recolours it, or the signal goes."""

import base64

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

# As Chrome does it, but into capitals: each text node gives way to a pair of <font> elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest('font, [translate=no]')) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
        text.before(font);
        text.remove();
    }
}"""

# The contrast between the middle of a screenshot and a point near its corner.
CONTRAST = """async png => {
    const bytes = Uint8Array.from(atob(png), sign => sign.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const {width, height} = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    const [light, dark] = [[0.5, 0.5], [0.12, 0.12]].map(([x, y]) => {
        const [r, g, b] = [...canvas.getImageData(x * width, y * height, 1, 1).data]
            .map(value => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }).sort((a, b) => b - a);
    return light / dark;
}"""


def test_a_translated_page_goes_on_telling_the_truth(duel):
    ann, bob = duel("8S 9D 2D", top="5H", bobs="3D 4C 5C", stock="KC QC")
    suit, count = ann.page.locator(".follow-suit"), ann.seat(1).locator(".held")
    ann.page.evaluate(TRANSLATE)
    expect(suit).to_have_text("HEARTS")
    ann.click_card("8S")
    ann.button("Diamonds").click()
    expect(suit).to_have_text("Diamonds")
    expect(ann.status).to_have_text("Waiting for Bob…")
    expect(ann.button("Sort by")).to_have_text("BY RANK")

    ann.page.evaluate(TRANSLATE)
    ann.sees(bob, "play", card="3D")
    expect(count).to_have_text("2")
    expect(suit).to_have_text("DIAMONDS")
    expect(ann.status).to_have_text("Your turn: play a diamond or a three.")


def test_suits_stand_out_however_the_browser_recolours_the_page(duel):
    ann, _ = duel("8S AS", top="AC", device={"saved": {"preferences": {"theme": "light"}}})
    ann.page.set_viewport_size({"width": 600, "height": 1000})
    ann.click_card("8S")
    signs = ann.page.locator(".suit-tile :is(.spades, .clubs), [data-card=AS] > svg > path")

    def expect_contrast():
        assert signs.count() == 3
        for sign in signs.all():
            png = base64.b64encode(sign.screenshot()).decode()
            assert ann.page.evaluate(CONTRAST, png) > 7

    ann.page.emulate_media(forced_colors="active", color_scheme="dark")
    expect_contrast()
    ann.page.emulate_media(forced_colors="none")
    screen = ann.context.new_cdp_session(ann.page)
    screen.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    expect_contrast()


def test_with_no_signal_a_card_moves_at_once_and_the_table_says_that_it_waits(duel, relay):
    ann, _ = duel("KH 9S 2D", top="5H", device={"url": relay.url, "size": PHONE})
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(10)
    relay.stall()
    ann.click_card("KH")
    expect(ann.card("KH")).to_have_class("fits sent")
    (x, y), pile = ann.corner("KH"), ann.pile.bounding_box()
    assert abs(x - pile["x"]) < pile["width"] / 2 and abs(y - pile["y"]) < pile["height"] / 2

    ann.page.clock.run_for(1000)
    expect(ann.status).to_have_text("Waiting for the connection. Your move is kept.")
    ann.page.clock.run_for(6000)
    ann.page.clock.resume()
    ann.expect_top("king of hearts")
    ann.expect_hand("2D 9S")
