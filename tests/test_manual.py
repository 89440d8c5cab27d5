"""The README and docs/ hold together: examples run, commands exist and links lead somewhere."""

import asyncio
import re
import sys
from pathlib import Path

import msgspec
import pytest
from markdown_it import MarkdownIt

from crazy_eights.cli.main import SUBCOMMANDS
from crazy_eights_protocol.settings import Settings
from crazy_eights_protocol.views import GameView, RoomView
from tools.manual import renewed

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    """Blocks, each followed by what is inside it."""
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def links(page):
    targets = [token.attrGet("href") or token.attrGet("src") for token in tokens(page)]
    targets += re.findall(r'<img src="(.*?)"', page.read_text("utf-8"))
    return [target for target in targets if target and "://" not in target]


def anchors(page):
    """As GitHub makes them from headings."""
    found = tokens(page)
    titles = [found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_links_to_every_page():
    assert {ROOT / link for link in links(README)} >= set(PAGES[1:])


@each_page
def test_the_commands_that_are_named_exist(page):
    code = "\n".join(each.content for each in tokens(page) if each.type in ("fence", "code_inline"))
    code = re.sub(r"# .*", "", code)
    targets = re.findall(r"^([a-z]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert set(re.findall(r"\bmake ([a-z]+)", code)) <= set(targets)
    assert set(re.findall(r"\bcrazy-eights ([a-z]+)", code)) <= set(SUBCOMMANDS)


@each_page
def test_generated_tables_are_current(page):
    text = page.read_text("utf-8")
    assert text == renewed(text), "Run: python -m tools.manual"


def test_a_stale_table_is_renewed():
    page = renewed("Before\n<!-- generated: flags -->\nstale\n<!-- end -->\nAfter")
    assert re.fullmatch(r"Before\n.*`--port=8888`.*After", page, re.DOTALL)
    assert "stale" not in page


@pytest.mark.parametrize("shape", [Settings, RoomView, GameView])
def test_the_protocol_page_has_every_field(shape):
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    names = [field.encode_name for field in msgspec.structs.fields(shape)]
    assert [name for name in names if f"`{name}`" not in page] == []


async def test_the_readmes_program_plays_a_game(site):
    (program,) = [token.content for token in tokens(README) if token.info == "python"]
    assert "http://localhost:8888" in program
    program = program.replace("http://localhost:8888", site.url)
    python = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, stdout=asyncio.subprocess.PIPE
    )
    try:
        printed, _ = await asyncio.wait_for(python.communicate(), 120)
    finally:
        if python.returncode is None:
            python.kill()
    assert python.returncode == 0
    assert re.fullmatch(r"Final scores: \(\d+, \d+, \d+\)\n", printed.decode())
