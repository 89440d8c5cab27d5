import pytest

from crazy_eights.web.cross_origin import read_origins
from tests.support.site import Site
from tools.harness.serving import Serving, fetch

FRIEND = "https://friend.example"


async def allowed(site, path, origin=FRIEND):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    asked, done = [await site.request(how, path, headers=headers) for how in ("OPTIONS", "POST")]
    assert not any("access-control-allow-credentials" in each.headers for each in (asked, done))
    return [each.headers.get("access-control-allow-origin") for each in (asked, done)]


async def test_no_other_origin_may_call_by_default(site):
    assert await allowed(site, "/api/rooms") == [None, None]


@pytest.mark.parametrize("root", ["", "/games"])
async def test_a_listed_origin_gets_the_api_but_not_the_cookie_or_admin(redis_url, root):
    async with Site(redis_url, nodes=1, allowed_origins=(FRIEND,), root_path=root) as site:
        assert await allowed(site, f"{root}/api/rooms") == [FRIEND, FRIEND]
        assert await allowed(site, f"{root}/api/rooms", "https://other.example") == [None, None]
        for path in ("/api/restore", "/api/restore/", "/admin", "/admin/actions", "/metrics"):
            assert await allowed(site, root + path) == [None, None]


def test_the_flag_may_be_a_list_or_be_repeated(redis_url):
    flags = ("--allow-origin", f"https://a.example,{FRIEND}", "--allow-origin", "https://b.example")
    with Serving("--redis", redis_url, "--key-prefix=origins:", *flags) as server:
        for origin in (FRIEND, "https://b.example"):
            answer = fetch(f"{server.url}/api/presets", headers={"Origin": origin})
            assert answer.headers["access-control-allow-origin"] == origin


def test_origins_are_read_as_people_paste_them():
    typed = (
        "https://Friend.example:443/play/, http://localhost:8000/ http://[::1]:81,https://bücher.de"
    )
    assert read_origins(typed) == (
        FRIEND,
        "http://localhost:8000",
        "http://[::1]:81",
        "https://xn--bcher-kva.de",
    )


@pytest.mark.parametrize("typed", ["*", "friend.example", "https://*.example", "null"])
def test_what_is_no_origin_is_refused_by_name(typed):
    with pytest.raises(ValueError, match="named in full") as refusal:
        read_origins(typed)
    assert str(refusal.value).endswith(typed)
