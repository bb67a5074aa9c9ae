"""The addresses at which this server can be opened."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from starlette.requests import HTTPConnection

from pushluck.game.command import command, public_command
from pushluck.server.settings import Settings, is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")
# Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. Linux and
# macOS name them by a prefix, and Windows by a description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|[a-z]+tun\d)"
    r"|docker|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx"
    r"|proton|mullvad|warp|hamachi|anyconnect|pangp|fortinet|juniper|bluetooth|loopback"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^en|^eth|ethernet|gbe")
_HOME = IPv4Network("192.168.0.0/16")
# A network with room for only one or two addresses is one end of a tunnel.
_TUNNEL_PREFIX = 30


def own_url(settings: Settings) -> str:
    """For a browser on this machine."""
    loopback = {"0.0.0.0": "127.0.0.1", "::": "::1"}
    return _url(loopback.get(settings.host, settings.host), settings.port)


def friends_url(settings: Settings) -> str | None:
    """For another device. None if no other device can open this server."""
    return next(iter(friends_urls(settings)), None)


def friends_urls(settings: Settings) -> list[str]:
    """Every address that another device might open, the likeliest first."""
    if settings.public_url:
        return [settings.public_url]
    hosts = _lan_addresses() if settings.host in EVERY_INTERFACE else [settings.host]
    return [_url(host, settings.port) for host in hosts if not is_loopback(host)]


def command_for(request: HTTPConnection, *arguments: str) -> str:
    """A command to show in a page. Only a browser on this machine is told of its folders."""
    is_proxied = any(name.startswith(("x-forwarded", "forwarded")) for name in request.headers)
    ends = (request.client.host if request.client else "", request.url.hostname or "")
    is_local = all(map(is_loopback, ends)) and not is_proxied
    return (command if is_local else public_command)(*arguments)


def _lan_addresses() -> list[str]:
    """This machine's own, in order of how likely a phone nearby is to reach them."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for each in (each for each in adapter.ips if each.is_IPv4):
            address = IPv4Address(each.ip)
            if not (address.is_loopback or address.is_link_local):
                ranks[str(address)] = (
                    not _VIRTUAL.search(name),
                    each.network_prefix < _TUNNEL_PREFIX,
                    address.is_private,
                    bool(_WIRELESS.search(name)),
                    bool(_WIRED.search(name)),
                    address in _HOME,
                )
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
