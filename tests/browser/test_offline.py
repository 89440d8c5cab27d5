"""Play with no server: the engine in a real worker, and its pack in a real cache."""

import json
import os
import re
from base64 import b64decode
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from crazy_eights.browser.device import seeds_from
from crazy_eights.features.offline import files
from crazy_eights_protocol.rules import PRESETS
from tests.browser.test_shell import pages_of
from tests.browser.visitor import LAN_HOST, PHONE, finish_round
from tests.support.site import Site
from tools.harness.player import new_token, sensible_move

SHORT = {"hand_size": 4, "target": None}
QUICK = {"botDelayMs": 0, "opponents": 1, "level": "expert", "rules": SHORT}
LEVELS = ("easy", "normal", "medium", "hard", "crazy", "expert")
# Sends each command once as many frames have come as the server had sent before it.
PLAY_IN_WORKER = """async ({pack, secret, games}) => {
    const at = path => new URL(path, document.baseURI).href;
    const worker = new Worker(at(pack.worker), {type: 'module'});
    let heard = [], wake;
    worker.onmessage = ({data}) => { if (data.t != 'finished') heard.push(data); wake?.(); };
    const until = async count => {
        while (heard.length < count) await new Promise((done, fail) => {
            wake = done;
            setTimeout(fail, 20000, new Error(JSON.stringify(heard.at(-1))));
        });
    };
    worker.postMessage(
        {t: 'start', runtime: at(pack.runtime), rules: at(pack.rules), build: 'b', secret});
    await until(1);
    const played = [];
    for (const {settings, commands, count} of games) {
        const id = played.length + 1;
        heard = [];
        worker.postMessage({t: 'ask', id, method: 'POST', path: 'api/rooms', body: settings});
        await until(1);
        const {code} = JSON.parse(new TextDecoder().decode(heard.pop().json));
        for (const [after, bytes] of commands) {
            await until(after);
            const frame = new Uint8Array(bytes);
            worker.postMessage({t: after ? 'frame' : 'open', id, code, frame, hello: frame});
        }
        await until(count);
        played.push(heard.map(({frame}) => btoa(String.fromCharCode(...frame))));
    }
    worker.terminate();
    return played;
}"""
FILL_STORAGE = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
}"""


@pytest.fixture
def traveller(visitor, relay):
    def arrive(**options):
        saved = {"setup": QUICK} | options.pop("saved", {})
        return visitor(size=PHONE, url=relay.url, service_workers="allow", saved=saved, **options)

    return arrive


def ready(ann):
    ann.page.wait_for_function("() => localStorage['crazy-eights:offline-play']?.includes('ready')")
    return ann


def caches(ann):
    return [name for name in ann.page.evaluate("caches.keys()") if re.search(r"pack \w", name)]


def step(ann):
    return ann.page.locator(".table:has(.hand.on-turn)").get_attribute("data-step")


def open_offline_settings(ann):
    ann.button("Settings").click()
    ann.button("Offline play").click()


def test_a_journey_with_no_signal(traveller, relay, server):
    ann = traveller().open()
    ann.button("Play the computer").click()
    ann.arrange("5C", "2C 3C", top="5H")
    assert caches(ann) == []
    ann.click_card("5C")
    ready(ann)

    # The connection is up, and carries nothing.
    relay.silence()
    ann.open()
    expect(ann.page.locator(".away")).to_contain_text("No connection. Friends")
    ann.button("Play the computer").click()
    ann.page.wait_for_url(re.compile(r"/r/L\w{9}$"))
    step(ann)
    ann.button("Hint").click()
    expect(ann.status).not_to_contain_text("Your turn")
    ann.move()
    before = step(ann), ann.hand()

    # A second tab takes the game over just as it was, and the first cannot go on.
    relay.unplug()
    first, ann.page = ann.page, ann.context.new_page()
    with ann.page.expect_worker() as started:
        ann.open()
    # As if the first tab were frozen, and missed the news.
    started.value.evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    ann.button("Continue").click()
    assert (step(ann), ann.hand()) == before
    first.get_by_role("button", name="Hint").click()
    expect(first.get_by_role("heading")).to_have_text("This game is open in another tab")
    first.close()

    finish_round(ann)
    expect(ann.results).to_contain_text("Your record at Expert")
    ann.button("Review").click()
    expect(ann.page.get_by_role("region", name="Accuracy")).to_be_visible()
    ann.button("Back").click()
    ann.results.wait_for()

    ann.page.workers[0].evaluate(FILL_STORAGE)
    ann.button("Play again").click()
    expect(ann.page.locator(".toast")).to_contain_text("this game is not saved")
    step(ann)
    assert ann.move()

    # While it stays full, a new page still opens the game, as it was last saved.
    with ann.page.expect_worker() as started:
        ann.open()
    started.value.evaluate(FILL_STORAGE)
    ann.button("Continue").click()
    expect(ann.results).to_be_visible()

    ann.open("puzzles").button("Next: First steps 1").click()
    for card in ("4D", "6D"):
        step(ann)
        ann.click_card(card)
        expect(ann.card(card)).to_be_hidden()
    expect(ann.page.get_by_role("heading", name="Solved!")).to_be_visible()

    relay.mend()
    ann.open("history")
    expect(ann.page.locator(".past-game")).to_have_count(2)
    ann.page.locator(".past-game", has_text="Played offline").click()
    ann.button("Watch the replay").click()
    expect(ann.button("Download record")).to_be_visible()
    records = server.run(server.site.request("GET", "/api/me/records", ann.token)).json()
    assert [game["level"] for game in records["games"]] == ["expert"] * 2


def test_a_game_outlives_an_interrupted_upgrade_and_then_a_whole_one(
    traveller, relay, server, monkeypatch
):
    ann = ready(traveller(locale="de", saved={"offline-play": "wanted"}).open())
    (old,) = caches(ann)

    path, archive = files.rules()
    monkeypatch.setattr(files, "rules", lambda: files.Rules(f"{path}.next", archive))
    monkeypatch.setattr(pages_of(server), "build", "next")
    relay.lose(".next")
    with ann.context.expect_event("requestfailed", lambda request: ".next" in request.url):
        ann.open()

    relay.unplug()
    ann.open().button("Gegen den Computer").click()
    before = step(ann), ann.hand()

    relay.mend()
    ann.page.reload()
    assert (step(ann), ann.hand()) == before
    (new,) = caches(ann)
    assert "next" in new and "next" not in old


def test_play_again_deals_on_the_device_once_the_server_has_gone(traveller, relay):
    ann = traveller(saved={"name": ""}).open()
    ann.button("Play the computer").click()
    ann.arrange("5C", "2C 3C", top="5H")
    ann.click_card("5C")
    ready(ann)
    relay.unplug()
    expect(ann.page.get_by_role("region", name="Connection")).to_be_visible()

    # Their own table is no invitation, though the server cannot say whose it is.
    other = ann.context.new_page()
    other.goto(ann.page.url)
    expect(other.get_by_role("heading")).to_have_text("No connection yet")
    other.close()

    ann.button("Play again").click()
    ann.page.wait_for_url(re.compile(r"/r/L\w{9}$"))
    assert ann.hand()


def test_settings_fetch_it_even_under_save_data_and_remove_it(traveller):
    ann = traveller(saved={"offline-play": "wanted"})
    ann.page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: 1})")
    ann.page.clock.install()
    ann.open().page.wait_for_load_state("networkidle")
    ann.page.clock.fast_forward(10_000)
    open_offline_settings(ann)
    status = ann.page.get_by_role("dialog").get_by_role("status")
    expect(status).to_have_text(re.compile(r"Not on this deviceIt takes \d\.?\d? MB to download"))
    assert caches(ann) == []
    ann.button("Download now").click()
    expect(status).to_contain_text("Ready on this device")
    ann.expect_accessible()
    ann.button("Remove from this device").click()
    expect(status).to_contain_text("Not on this device")
    assert caches(ann) == []


def test_on_plain_http_settings_say_why_not(visitor, server):
    ann = visitor(url=server.url.replace("127.0.0.1", LAN_HOST)).open()
    open_offline_settings(ann)
    expect(ann.page.get_by_role("alert")).to_contain_text("only on HTTPS or localhost")
    expect(ann.button("Download now")).to_be_disabled()


def test_the_download_is_as_large_as_it_says_and_at_most_5_5_mb(server):
    def get(path):
        return server.run(server.site.request("GET", f"/{path}"))

    pack = get("api/offline?lang=ru").json()
    answers = [get(path) for path in (*pack["files"], "?lang=ru", "how-to-play?lang=ru")]
    sent = sum(answer.raise_for_status().num_bytes_downloaded for answer in answers)
    assert sent <= 5_500_000 and pack["download_bytes"] == pytest.approx(sent, rel=0.01)


async def play_a_round(site, settings):
    """What to send for the same game, each command after so many frames, and the frames."""
    token, commands = new_token(), []
    ann = await site.connect(await site.create(token, **settings), token=token)

    async def send(t, **fields):
        commands.append((len(ann.messages), list(msgspec.msgpack.encode({"t": t, **fields}))))
        await ann.send(t, **fields)
        await ann.until(lambda: len(ann.messages) > commands[-1][0])

    await send("hello", protocol=1, token=token, name="Zoë 👩‍👩‍👧")
    await send("start")
    while True:
        await ann.until(lambda: ann.game["legal"] or ann.game.get("result"))
        if ann.game.get("result") or len(commands) > 40:
            break
        if len(commands) % 4 == 0:
            await send("hint", step=ann.game["step"])
            await ann.until(lambda: ann.messages[-1]["t"] == "hint")
        await send(**sensible_move(ann.game))
    script = {"settings": json.dumps(settings), "commands": commands, "count": len(ann.messages)}
    return script, list(ann.messages)


async def play_on_a_server(redis_url, secret):
    """A round of each preset, with the shuffles and whims that a device has from that secret."""
    games, seeds = [], seeds_from(secret)
    async with Site(redis_url, nodes=1) as site:
        services = site.nodes[0].services
        services.new_seed, services.chance = seeds.__next__, Random(secret)
        services.new_commit_id = lambda: os.urandom(8)  # so that it draws on neither
        for at, preset in enumerate(PRESETS):
            next(seeds)  # A device spends one on the room's code.
            settings = {"preset": preset, "bots": LEVELS[(5 - at) % 6], "private": True}
            games.append(await play_a_round(site, settings | {"bot_delay_ms": 0}))
    return games


def comparable(frame):
    frame.pop("build", None)
    frame.get("room", {}).pop("code", None)
    return frame


def test_every_preset_brings_the_same_frames_in_the_worker_as_on_a_server(
    visitor, server, redis_url
):
    games = server.run(play_on_a_server(redis_url, "seed"))
    pack = server.run(server.site.request("GET", "/api/offline")).json()
    scripts = [script for script, _ in games]
    page = visitor().open().page
    played = page.evaluate(PLAY_IN_WORKER, {"pack": pack, "secret": "seed", "games": scripts})
    for preset, (_, sent), frames in zip(PRESETS, games, played, strict=True):
        decoded = [comparable(msgspec.msgpack.decode(b64decode(each))) for each in frames]
        assert decoded == list(map(comparable, sent)), preset
