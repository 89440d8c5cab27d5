"""Takes the README's pictures: `python -m tools.pictures`, once the client is built."""

from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from crazy_eights.store.embedded.server import embedded_redis
from tests.browser.visitor import Visitor
from tests.support.chromium import chromium_path
from tests.support.site import SiteThread

DOCS = Path(__file__).parents[1] / "docs"
# Ann's hand comes first, and it is her turn.
HANDS = ("KC 4D 8D 3S QH", "2C 9C TD 5S 7H", "6C AD 4H 7S KS", "3C JD 9H 2S 6S")
TOP = "JH"


def take(browser: Browser, server: SiteThread, name: str, **device: object) -> None:
    ann = Visitor(browser, server, "Ann", **device)
    ann.sit_down("Bob", "Mia", seats=4)
    ann.arrange(*HANDS, top=TOP)
    ann.page.reload(wait_until="networkidle")  # so that the latest moves tell of this deal
    ann.catch_up()
    # Playwright offers only PNG and JPEG, which are much larger.
    chromium = ann.context.new_cdp_session(ann.page)
    shot = chromium.send("Page.captureScreenshot", {"format": "webp", "quality": 88})
    picture = DOCS / f"{name}.webp"
    picture.write_bytes(b64decode(shot["data"]))
    ann.context.close()
    print(f"{picture.name}: {picture.stat().st_size / 1000:.0f} kB")


def main() -> None:
    with (
        TemporaryDirectory() as data,
        embedded_redis(Path(data)) as redis_url,
        SiteThread(redis_url) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        take(browser, server, "desktop", size=(1200, 720))
        take(browser, server, "phone", size=(375, 720), is_mobile=True, has_touch=True)


if __name__ == "__main__":
    main()
