import pytest

from crazy_eights.cli.addresses import lan_origin, listen, local_origin, pick_lan_address


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ("lo=127.0.0.1 wlan0=192.168.1.20", "192.168.1.20"),
        ("docker0=172.17.0.1 virbr0=192.168.122.1 eth0=10.0.0.7", "10.0.0.7"),
        ("bridge100=192.168.64.1 vboxnet0=192.168.56.1 en0=10.0.0.7", "10.0.0.7"),
        ("utun3=10.8.0.2 en0=172.20.10.4", "172.20.10.4"),
        ("eth0=10.0.0.7 wlan0=192.168.1.20", "192.168.1.20"),
        ("lo=127.0.0.1 eth0=169.254.3.3", None),
    ],
)
def test_the_lan_address_is_the_one_phones_can_reach(interfaces, expected):
    assert pick_lan_address(pair.split("=") for pair in interfaces.split()) == expected


def test_a_server_on_loopback_has_no_lan_address():
    with listen(" localhost ", 0) as listener:
        assert local_origin(listener) == f"http://127.0.0.1:{listener.getsockname()[1]}"
        assert lan_origin(listener) is None
