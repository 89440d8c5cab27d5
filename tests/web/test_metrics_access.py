import httpx
import pytest

from tests.support.site import Site


@pytest.mark.parametrize(
    ("config", "asked"),
    [
        (
            {},
            [
                ("127.0.0.1", {}, 200),
                ("172.18.0.3", {}, 200),
                ("::ffff:192.168.1.8", {}, 200),
                ("fd00::8", {}, 200),
                ("203.0.113.8", {}, 404),
                ("2001:db8::8", {}, 404),
                ("::ffff:203.0.113.8", {}, 404),
                ("127.0.0.1", {"X-Forwarded-For": "10.0.0.8"}, 404),
                ("10.0.0.8", {"Forwarded": "for=203.0.113.8"}, 404),
            ],
        ),
        ({"metrics_from": ("203.0.113.0/24",)}, [("203.0.113.8", {}, 200), ("10.0.0.8", {}, 404)]),
        ({"metrics_from": ("*",)}, [("203.0.113.8", {"Via": "1.1 proxy"}, 200)]),
    ],
)
async def test_only_a_direct_request_from_nearby_reads_the_metrics(redis_url, config, asked):
    """The addresses are only labels on requests that never leave this process."""
    async with Site(redis_url, nodes=1, **config) as site:
        for address, headers, status in asked:
            transport = httpx.ASGITransport(site.nodes[0].server.config.app, client=(address, 8))
            answer = await transport.handle_async_request(
                httpx.Request("GET", "http://cards.test/metrics", headers=headers)
            )
            assert answer.status_code == status, (address, headers)
