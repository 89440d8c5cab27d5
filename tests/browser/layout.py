"""Looks at a screen at the smallest and the largest sizes, in the longest language."""

import functools
import re
from pathlib import Path

from tests.browser.visitor import PHONE

CLIENT = Path(__file__).parents[2] / "client"
FIND_FAULTS = Path(__file__).with_name("layout.js").read_text().rstrip(";\n")
# French is as long in all, but has no words as long.
LANGUAGE = "de"
PHONE_SIDEWAYS, SMALL_TV, TV = (640, 360), (1280, 720), (1920, 1080)
USUAL_TYPE, LARGE_TYPE = 16, 32
# Each is a size, and the size of the browser's type.
LOOKS = [(PHONE, LARGE_TYPE), (PHONE_SIDEWAYS, USUAL_TYPE), (TV, USUAL_TYPE), (PHONE, USUAL_TYPE)]
TV_LOOKS = [(SMALL_TV, USUAL_TYPE), (TV, USUAL_TYPE)]


@functools.cache
def translations(language):
    entry = re.compile(r'^msgid "(.+)"\nmsgstr "(.+)"$', re.MULTILINE)
    catalogues = [*CLIENT.glob(f"src/**/{language}.po"), *CLIENT.glob(f"pages/*/{language}.po")]
    return [pair for path in catalogues for pair in entry.findall(path.read_text())]


def worded(english, language):
    """Matches what starts with a translation of this message."""
    words = [re.escape(theirs) for ours, theirs in translations(language) if ours == english]
    assert words, f"No message reads {english!r}"
    return re.compile(f"^({'|'.join(words)})")


class Tour:
    """Collects the faults of the screens that it is shown, with a picture of each faulty one."""

    def __init__(self, visitor, server, pictures):
        self._visitor, self.server, self._pictures, self.faults = visitor, server, pictures, []
        self.language = LANGUAGE

    def person(self, name="Ann", **options):
        return self._visitor(name, **{"size": PHONE, "locale": self.language} | options)

    def press(self, person, *buttons):
        """By their English names."""
        for name in buttons:
            person.page.get_by_role("button", name=worded(name, self.language)).last.click()

    def look(self, person, name, shows, *, fits=False, looks=LOOKS, then=None):
        """`shows` is a selector that says that the screen is there.

        One that `fits` may not scroll, unless the type is large. `then` is called at each size.
        """
        page, devtools = person.page, person.context.new_cdp_session(person.page)
        page.locator(f"{shows} >> visible=true").first.wait_for()
        for (width, height), type_px in looks:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": type_px}})
            page.set_viewport_size({"width": width, "height": height})
            if then:
                page.evaluate("() => new Promise(requestAnimationFrame)")
                then()
            found = page.evaluate(FIND_FAULTS, not fits or type_px == LARGE_TYPE)
            if found:
                picture = self._pictures / f"{len(self.faults)}.png"
                page.screenshot(path=picture)
                self.faults += [f"{name}, {width}x{height}, {type_px} px ({picture}):", *found]

    def sheet(self, person, *buttons, shows=".sheet-body > *"):
        """Opens a sheet, looks at it and at every step within it, and closes it."""
        self.press(person, *buttons)
        self._steps(person, buttons[-1], shows, depth=1)

    def _steps(self, person, name, shows, depth):
        sheet = person.page.locator(" ".join(["dialog[open]"] * depth))
        sheet.locator(shows).first.wait_for()
        sheet.locator("details").evaluate_all(
            "all => all.forEach(each => (each.removeAttribute('name'), each.open = true))"
        )
        self.look(person, name, "dialog[open]")
        for step in sheet.locator(".step[aria-haspopup]").all():
            label = step.locator("b").inner_text()
            step.click()
            self._steps(person, f"{name} > {label}", ".sheet-body > *", depth + 1)
        sheet.locator(".sheet-head button").click()
