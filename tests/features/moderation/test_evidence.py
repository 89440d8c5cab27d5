"""What a report keeps, and what the operator and the person are told of a sanction."""

from crazy_eights.features.moderation.decisions import LogEntry, Moderation
from crazy_eights.features.people.devices import hash_token
from tests.features.moderation import test_admin
from tests.features.moderation.test_admin import LOGIN, act, cli, report, view
from tests.features.people.calls import call
from tools.harness.player import new_token

site = test_admin.site


async def test_a_report_keeps_names_reactions_and_an_earlier_report(site):
    ann, bob = await site.table("Ann", "Rude")
    await bob.do("say", text="First insult")
    await bob.do("react", reaction="laugh")
    await bob.do("rename", name="Angel")
    await report(site, ann, bob)
    for _ in range(10):
        await ann.do("say", text="Stop")
    site.clock.advance(1)
    body = {"person": bob.room["person"], "reason": "name", "name": "Ruder"}
    await call(site, "POST", f"/rooms/{ann.code}/reports", ann.token, body)
    second, first = await view(site, "reports")
    assert [line["text"] for line in first["talk"]] == ["First insult"]
    assert (first["former_names"], first["reactions"]) == (["Rude"], ["laugh"])
    assert (first["claimed_name"], second["claimed_name"]) == (None, "Ruder")


async def test_somebody_who_closed_their_tab_while_players_gathered_can_be_reported(site):
    players = []
    for name, token in (("Ann", new_token()), ("Bob", new_token())):
        code = (await call(site, "POST", "/matches", token, {}))["code"]
        players.append(await site.join(code, name, token))
    ann, bob = players
    await site.in_step(ann, bob)
    await bob.drop()
    await ann.until(lambda: not ann.seat(1)["connected"])
    site.clock.advance(6)
    await ann.until(lambda: ann.seat(1) is None)
    assert (await report(site, ann, bob)).status_code == 201
    body = {"person": bob.room["person"]}
    blocked = await call(site, "POST", f"/rooms/{ann.code}/blocks", ann.token, body)
    assert [each["name"] for each in blocked["blocks"]] == ["Bob"]


async def test_a_ban_is_shown_by_name_on_its_report_and_to_the_person(site):
    ann, bob = await site.table("Ann", "Bob")
    await report(site, ann, bob)
    await act(site, "ban", person=hash_token(bob.token), days=2, why="talk", reason="private")
    (filed,), (ban,), (entry,) = [await view(site, each) for each in ("reports", "bans", "log")]
    assert [each["action"] for each in filed["done"]] == ["ban"]
    assert (ban["name"], entry["name"]) == ("Bob", "Bob")
    for page in ("reports", "bans", "log"):
        text = (await site.request("GET", f"/admin/{page}", auth=LOGIN)).text
        assert "Bob" in text and "private" in text
    told = await call(site, "GET", "/me/ban", bob.token)
    assert told == {"why": "talk", "until_ms": ban["until_ms"]}
    assert (await site.request("GET", "/api/me/ban", ann.token)).status_code == 404

    await act(site, "delete", person=hash_token(bob.token))
    assert {each["name"] for each in await view(site, "log")} == {"(deleted)"}
    assert "already been deleted" in (await cli(site, "delete", ban["person"], "--yes")).output


async def test_only_the_renamed_person_is_told(site):
    ann, bob = await site.table("Ann", "Bob")
    await act(site, "rename", person=hash_token(bob.token), name="Robert")
    await bob.until(lambda: bob.room.get("renamed"))
    await ann.until(lambda: ann.seat(1)["name"] == "Robert")
    assert "renamed" not in ann.room


async def test_a_table_is_found_by_any_link_to_it(site):
    (ann,) = await site.table("Ann", start=False)
    for tail in ("?utm_source=chat", "#top", "/tv?next=/r/ZZZZZZ"):
        assert "Ann" in (await cli(site, "table", f"{site.url}/r/{ann.code}{tail}")).output


async def test_a_long_log_is_whole_as_json_and_paged_for_a_browser(site):
    for number in range(101):
        await (
            site.nodes[0].context[Moderation].log(LogEntry(0, "Olga", "notice", "", f"<{number}>"))
        )
    assert [each["detail"] for each in await view(site, "log")] == [
        f"<{number}>" for number in reversed(range(101))
    ]
    last = (await site.request("GET", "/admin/log?start=100", auth=LOGIN)).text
    assert "&lt;0&gt;" in last and "&lt;1&gt;" not in last and "101 to 101 of 101" in last
