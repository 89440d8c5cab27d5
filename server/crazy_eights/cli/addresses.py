"""Where the server listens, and the addresses that people can open."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import click
import ifaddr

BACKLOG = 2048
# Containers, virtual machines and VPNs have addresses that a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    *("br-", "bridge", "cali", "cni", "docker", "flannel", "lxc", "lxd", "incus", "podman", "veth"),
    *("vbox", "vir", "vm", "vnic", "feth"),
    *("ham", "ipsec", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zt"),
)


def listen(host: str, port: int) -> socket.socket:
    host = host.strip().strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, UnicodeError) as error:
        raise click.ClickException(_why_not(host, port, error)) from error


def _why_not(host: str, port: int, error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return (
                f"Port {port} is already in use. Stop what is using it, or choose another --port."
            )
        case errno.EACCES:
            return f"Port {port} needs administrator rights. Choose a --port above 1023."
        case _:
            return f"Cannot listen on {host!r}. Give --host an address of this machine, or 0.0.0.0."


def local_origin(listener: socket.socket) -> str:
    """The address for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    return _origin("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def lan_origin(listener: socket.socket) -> str | None:
    """The address for phones on the same network, if they can reach the server at all."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = pick_lan_address(
            (adapter.name, address.ip)
            for adapter in ifaddr.get_adapters()
            for address in adapter.ips
            if isinstance(address.ip, str)  # IPv4
        )
    return _origin(host, port) if host and not ip_address(host).is_loopback else None


def pick_lan_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the address most like a home network's."""
    ranked = [
        (name.startswith(VIRTUAL), not address.is_private, not text.startswith("192.168."), text)
        for name, text in interfaces
        if not (address := IPv4Address(text)).is_loopback and not address.is_link_local
    ]
    return min(ranked)[-1] if ranked else None


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
