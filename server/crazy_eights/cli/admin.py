"""`crazy-eights admin`: what /admin shows and does, through a running server's JSON routes."""

import base64
import getpass
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from http.client import HTTPException
from io import TextIOWrapper
from ipaddress import ip_address
from typing import Any, get_args
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import click
from rich.cells import cell_len, set_cell_size

from crazy_eights.cli.urls import read_public_url
from crazy_eights_protocol.online import Complaint

_TIMEOUT_S = 30
_BAR_WIDTH = 40


@dataclass(frozen=True)
class Server:
    url: str
    operator: str
    secret: str | None
    allow_http: bool

    def ask(self, path: str, body: object = None) -> Any:
        is_plain = self.url.startswith("http:")
        if is_plain and not (self.allow_http or _is_this_machine(self.url)):
            raise click.ClickException(
                f"The secret would cross the network unencrypted to {self.url}. Give an https "
                "--url, or run this on the server with --url http://127.0.0.1:PORT. On a network "
                "that you trust, add --allow-http."
            )
        # An HTTP proxy would read the secret too.
        opener = build_opener(ProxyHandler({} if is_plain else None))
        secret = self.secret or click.prompt("Admin secret", hide_input=True, err=True)
        login = base64.b64encode(f"{self.operator}:{secret}".encode()).decode()
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            f"{self.url}/admin/api/{path}", data, {"Content-Type": "application/json"}
        )
        request.add_unredirected_header("Authorization", f"Basic {login}")
        try:
            with opener.open(request, timeout=_TIMEOUT_S) as answer:
                return json.load(answer)
        except HTTPError as error:
            raise click.ClickException(self._explained(error)) from None
        except (OSError, HTTPException, ValueError) as error:
            raise click.ClickException(f"No game server answered at {self.url}: {error}") from None

    def act(self, action: str, **fields: object) -> None:
        done = self.ask("actions", {"action": action, **fields})
        click.echo(" ".join(filter(None, ("Done:", action, done["subject"], done["detail"]))))

    def _explained(self, error: HTTPError) -> str:
        try:
            problem = json.load(error)["error"]
            message, cause = str(problem["message"]), problem.get("cause")
        except (ValueError, LookupError, TypeError):
            return f"{self.url} answered {error.code} {error.reason}."
        if error.code == 404 and cause is None:
            return f"{self.url} has no /admin. Start it with CRAZY_EIGHTS_ADMIN_SECRET set."
        return "That is not the server's admin secret." if error.code == 401 else message


def _is_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


@click.group()
@click.option(
    "--url",
    default="http://127.0.0.1:8888",
    type=read_public_url,
    metavar="URL",
    envvar="CRAZY_EIGHTS_PUBLIC_URL",
    show_default=True,
    help="The running server.",
)
@click.option(
    "--secret",
    envvar="CRAZY_EIGHTS_ADMIN_SECRET",
    show_envvar=True,
    help="The server's admin secret. Without it, you are asked.",
)
@click.option("--operator", help="Your name, for the log. By default, your login.")
@click.option("--allow-http", is_flag=True, help="Send the secret to another machine unencrypted.")
@click.pass_context
def admin(
    ctx: click.Context, url: str, secret: str | None, operator: str | None, allow_http: bool
) -> None:
    """See who is playing, and deal with abuse. A PERSON is an id from `table` or `reports`."""
    if isinstance(sys.stdout, TextIOWrapper):  # A name may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="replace")
    ctx.obj = Server(url, (operator or getpass.getuser()).replace(":", " "), secret, allow_http)


@admin.command()
@click.pass_obj
def status(server: Server) -> None:
    """People and tables now, and games a day."""
    now = server.ask("overview")
    click.echo(f"Playing: {now['people']}  Tables: {now['tables']}  Reports: {now['reports']}")
    if now["notice"]:
        click.echo(f"Notice: {now['notice']}")
    most = max(day["games"] for day in now["days"]) or 1
    days = [(*day.values(), "#" * (_BAR_WIDTH * day["games"] // most)) for day in now["days"]]
    _print(("Date", "Games", ""), days)
    tables = [(each["code"], each["kind"], each["phase"], _here(each)) for each in now["live"]]
    _print(("Code", "Kind", "Phase", "People here"), tables)


@admin.command()
@click.argument("code")
@click.pass_obj
def table(server: Server, code: str) -> None:
    """Who has been at a table, with their ids."""
    found = server.ask(f"table?{urlencode({'code': code})}")
    click.echo(f"{found['code']}: {found['kind']}, {found['phase']}")
    rows = [
        (each["id"], each["name"], each["place"], "yes" if each["here"] else "no")
        for each in found["people"]
    ]
    _print(("Person", "Name", "Place", "Here"), rows)


@admin.command()
@click.pass_obj
def reports(server: Server) -> None:
    """Open reports, with what was said."""
    found = server.ask("reports")
    for report in found:
        about, by = report["about"], report["by"]
        click.echo(f"Report {report['id']}, {_when(report['at_ms'])}, table {report['code']}")
        click.echo(f"  {about['name']} ({about['id']}), for {report['reason']}, by {by['name']}")
        for label, values in (
            ("Earlier names", report["former_names"]),
            ("Name by the reporter's account", filter(None, [report["claimed_name"]])),
            ("Reactions", report["reactions"]),
        ):
            if shown := ", ".join(values):
                click.echo(f"  {label}: {shown}")
        for line in report["talk"]:
            click.echo(f"    {line['speaker']['name']}: {line['text']}")
        for done in report["done"]:
            click.echo(f"  Done, {_when(done['at_ms'])}: {done['action']} {done['detail']}")
    if not found:
        click.echo("There are no open reports.")


@admin.command()
@click.argument("report")
@click.pass_obj
def dismiss(server: Server, report: str) -> None:
    """Take a report off the list."""
    server.act("dismiss", report=report)


@admin.command()
@click.argument("person")
@click.argument("name", default="")
@click.pass_obj
def rename(server: Server, person: str, name: str) -> None:
    """Impose a name on a person. With no NAME, they choose their own again."""
    server.act("rename", person=person, name=name)


@admin.command()
@click.argument("person")
@click.option("--days", default=30, show_default=True)
@click.option("--reason", default="", help="For the log. The person is not shown it.")
@click.option(
    "--why",
    type=click.Choice(get_args(Complaint)),
    default="other",
    show_default=True,
    help="What the person is told that it is for, in their language.",
)
@click.pass_obj
def ban(server: Server, person: str, days: int, reason: str, why: str) -> None:
    """Keep a person from every table."""
    server.act("ban", person=person, days=days, reason=reason, why=why)


@admin.command()
@click.argument("person")
@click.pass_obj
def unban(server: Server, person: str) -> None:
    """Lift a ban."""
    server.act("unban", person=person)


@admin.command()
@click.pass_obj
def bans(server: Server) -> None:
    """The bans in force."""
    rows = [
        (ban["person"], ban["name"], _when(ban["until_ms"]), ban["why"], ban["reason"])
        for ban in server.ask("bans")
    ]
    _print(("Person", "Name", "Until", "For", "Reason"), rows)


@admin.command()
@click.argument("code")
@click.pass_obj
def close(server: Server, code: str) -> None:
    """End a table's game, and send everybody away."""
    server.act("close", code=code)


@admin.command()
@click.argument("person")
@click.confirmation_option(prompt="Remove all that is held about this person, for good?")
@click.pass_obj
def delete(server: Server, person: str) -> None:
    """Delete a person, as their own Delete button would."""
    server.act("delete", person=person)


@admin.command()
@click.argument("text", default="")
@click.option("--minutes", default=60, show_default=True)
@click.pass_obj
def notice(server: Server, text: str, minutes: int) -> None:
    """Show all players a notice. With no TEXT, take it down."""
    server.act("notice", text=text, minutes=minutes)


@admin.command()
@click.pass_obj
def log(server: Server) -> None:
    """What operators have done, newest first."""
    rows = [(_when(entry.pop("at_ms")), *entry.values()) for entry in server.ask("log")]
    _print(("When", "Who", "Action", "On", "Detail", "Name"), rows)


def _here(table: dict[str, Any]) -> str:
    return ", ".join(person["name"] for person in table["people"] if person["here"])


def _when(at_ms: int) -> str:
    return f"{datetime.fromtimestamp(at_ms / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def _print(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """rich's Table would take seconds over a thousand rows."""
    table = [[str(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    click.echo("\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in table))
