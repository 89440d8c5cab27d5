"""Bad links, and the server's reasons for closing one."""

import contextlib

import pytest
from msgspec.msgpack import decode
from playwright.sync_api import expect

from crazy_eights.store.embedded.server import embedded_redis
from tests.browser.test_screens import boxes, overlap
from tests.browser.visitor import Visitor
from tests.support.site import SiteThread


@pytest.fixture
def on_a_relay(visitor, relay):
    """Ann at a table, behind the relay, with the page's timers in the test's hands."""
    ann = visitor(url=relay.url)
    ann.page.clock.install(time=0)
    with ann.page.expect_request_finished(lambda request: "/place-" in request.url):
        (bob,) = ann.sit_down("Bob")
        ann.arrange("9S 2D", "3H 4C", top="5H", stock="KS QS JS")
        ann.page.keyboard.press("Shift")
    ann.page.clock.pause_at(3600)
    # The jump sets off the heartbeat; a round trip later it has had its answer.
    ann.arrange("9S 2D", "3H 4C", top="5H", stock="KS QS JS")
    return ann, bob


def banner(ann):
    return ann.page.get_by_label("Connection", exact=True)


def set_hidden(ann, hidden):
    ann.page.evaluate(
        """hidden => {
            Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def test_a_page_shown_again_on_a_dead_link_is_back_within_three_seconds(on_a_relay, relay):
    ann, _ = on_a_relay
    set_hidden(ann, True)
    relay.stall()
    set_hidden(ann, False)
    ann.page.clock.run_for(1250)
    expect(banner(ann)).to_contain_text("Reconnecting")
    expect(banner(ann)).to_contain_class("placed")
    assert not overlap(*boxes(ann, "h1, .banner"))
    ann.page.clock.run_for(500)
    expect(banner(ann)).to_be_hidden()
    assert ann.hand() == "2D 9S"
    assert ann.move()


@pytest.mark.parametrize("fault", ["stall", "lose_answers"])
def test_a_move_on_a_bad_link_is_made_exactly_once(on_a_relay, relay, server, fault):
    ann, bob = on_a_relay
    getattr(relay, fault)()
    ann.button("Draw").dblclick()
    if fault == "lose_answers":
        server.run(bob.until(lambda: bob.game["counts"][0] == 3))
    ann.page.clock.run_for(5500)
    ann.expect_hand("2D 9S KS")
    ann.button("Draw").click()
    ann.expect_hand("2D 9S QS KS")
    server.run(bob.caught_up())
    assert bob.game["counts"] == [4, 2]


def test_a_fault_in_the_server_is_named_once_it_repeats(visitor):
    ann, faults = visitor(), []

    def trip_over_draws(socket):
        node = socket.connect_to_server()

        def carry(frame):
            if decode(frame)["t"] == "draw":
                faults.append(frame)
                socket.close(code=1011)
            else:
                node.send(frame)

        socket.on_message(carry)

    ann.page.route_web_socket("**/ws/*", trip_over_draws)
    ann.sit_down("Bob")
    ann.arrange("9S 2D", "3H 4C", top="5H")
    ann.button("Draw").click()
    expect(banner(ann)).to_contain_text("keeps running into a fault")
    ann.arrange("KH 2D", "3H 4C", top="5H")
    ann.arrange("QH 2D", "3H 4C", top="5H")
    expect(banner(ann)).to_be_hidden()
    assert len(faults) == 2


def test_a_move_made_while_redis_is_down_waits_for_it(browser, tmp_path_factory):
    data = tmp_path_factory.mktemp("own")
    with contextlib.ExitStack() as redis:
        url = redis.enter_context(embedded_redis(data))
        with SiteThread(url) as server:
            ann = Visitor(browser, server, "Ann")
            ann.sit_down("Bob")
            ann.arrange("KH 9S", "2C 3C", top="5H")
            redis.close()
            expect(banner(ann)).to_have_text("The server is catching up. Your game is safe.")
            ann.expect_accessible()
            ann.click_card("KH")
            ann.expect_top("five of hearts")

            assert redis.enter_context(embedded_redis(data)) == url
            ann.expect_top("king of hearts")
            expect(banner(ann)).to_be_hidden()
            ann.context.close()
    assert not ann.errors


def test_blocked_upgrades_are_explained_and_tried_again(visitor, server, relay):
    ann = visitor(url=relay.url)
    relay.cut()
    ann.open().button("Play the computer").click()
    expect(banner(ann)).to_contain_text("blocks WebSocket connections")
    ann.expect_accessible()
    relay.mend()
    ann.page.evaluate("dispatchEvent(new Event('online'))")
    assert len(ann.hand().split()) == 5


def test_a_page_of_another_release_reloads_once(visitor):
    ann, loads = visitor(), []
    ann.page.add_init_script(
        "addEventListener('readystatechange', () => {"
        "  document.querySelector('meta[name=build]').content = 'older' }, true)"
    )
    ann.page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    ann.sit_down()
    ann.page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type == 'reload'"
    )
    ann.arrange("KH 9S", "2C", top="5H")
    ann.expect_hand("9S KH")
    assert len(loads) == 2


def test_a_closed_door_is_explained(visitor, server):
    ann, bob = visitor(), visitor("Bob")
    ann.sit_down()
    expect(bob.open(f"r/{ann.code}").page.get_by_role("heading")).to_have_text(
        "This table is private"
    )

    (host,) = server.run(server.site.table("Cy", seats=2, start=False))
    bob.open(f"r/{host.code.lower()}")
    server.run(host.until(lambda: host.seat(1)))
    server.run(host.do("set_seat", seat=1, bot="easy"))
    expect(bob.page.get_by_role("heading")).to_contain_text("removed you")

    expect(bob.open("r/222222").page.get_by_role("heading")).to_have_text("There is no such table")
    bob.expect_accessible()
    bob.button("Start a new game").click()
    assert len(bob.hand().split()) == 5


def test_a_server_that_is_down_is_named_and_the_home_screen_still_works(visitor):
    ann = visitor().open()
    ann.context.set_offline(True)
    ann.button("Play the computer").click()
    expect(ann.page.locator(".toast")).to_contain_text("That needs a connection")
    ann.context.set_offline(False)
    ann.page.route("**/api/rooms", lambda route: route.abort(), times=1)
    ann.button("Play the computer").click()
    expect(ann.page.locator(".toast")).to_contain_text("did not answer")
    ann.button("Play the computer").click()
    assert ann.hand()
