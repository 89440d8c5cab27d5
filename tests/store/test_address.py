import pytest

from crazy_eights.store.redis.address import read_address


@pytest.mark.parametrize(
    ("url", "kind", "servers", "service", "tls", "options"),
    [
        ("redis://cards.test", "single", "cards.test:6379", "", False, {}),
        ("rediss://:a%2Fb@[::1]:7/2", "single", "::1:7", "", True, {"password": "a/b", "db": 2}),
        ("unix:///run/a%20b.sock", "single", "/run/a b.sock", "", False, {}),
        ("redis+sentinel://a,b:7/main", "sentinel", "a:26379,b:7", "main", False, {}),
        ("rediss+sentinel://u:p@a/main/1", "sentinel", "a:26379", "main", True,
         {"username": "u", "password": "p", "db": 1}),
        ("Redis+Cluster://a, [::1]:7/", "cluster", "a:6379,::1:7", "", False, {}),
        ("rediss+cluster://a?ssl_ca_certs=/c", "cluster", "a:6379", "", True,
         {"ssl_ca_certs": "/c"}),
    ],
)  # fmt: skip
def test_a_url_says_how_redis_is_run(url, kind, servers, service, tls, options):
    address = read_address(url)
    assert (address.kind, str(address), address.service) == (kind, servers, service)
    assert (address.tls, address.options) == (tls, options)


@pytest.mark.parametrize(
    "url",
    ["redis+sentinel://a,b", "redis+cluster://a:port", "redis+cluster://:p/w@a", "redis+ring://a"],
)
def test_a_url_that_cannot_be_read_is_refused(url):
    with pytest.raises(ValueError):
        read_address(url)
