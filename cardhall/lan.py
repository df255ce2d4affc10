"""Ranking this machine's addresses by how likely a phone on the home network is to reach them."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

from ifaddr import Adapter

_VIRTUAL_ADAPTER = re.compile(
    r"(?i)^(docker|br-|bridge|cni|podman|lx[cd]|veth|virbr|vnic|u?tun|tap|wg|zt|ppp|ham)"
    r"|vbox|vmnet|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|wintun|hamachi"
)
_VIRTUAL_NETWORKS = [
    IPv4Network("192.168.56.0/24"),  # VirtualBox
    IPv4Network("192.168.122.0/24"),  # libvirt
    IPv4Network("100.64.0.0/10"),  # Tailscale
    IPv4Network("198.18.0.0/15"),  # Clash and Surge
]
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def ranked_addresses(adapters: Iterable[Adapter]) -> list[str]:
    """Return the adapters' IPv4 addresses, with the likeliest first."""
    found = {
        IPv4Address(address.ip): getattr(adapter, "nice_name", "")
        for adapter in adapters
        for address in adapter.ips
        if isinstance(address.ip, str)
    }
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return [str(ip) for ip in sorted(usable, key=lambda ip: _sort_key(ip, found[ip]))]


def _sort_key(ip: IPv4Address, adapter: str) -> tuple[bool, bool, list[bool]]:
    is_virtual = bool(_VIRTUAL_ADAPTER.search(adapter)) or any(ip in n for n in _VIRTUAL_NETWORKS)
    # At home the router has the address that ends in 1, so a machine that has such an address is
    # probably in a virtual network.
    is_gateway = ip.packed[-1] == 1
    return is_virtual, is_gateway, [ip not in network for network in _HOME_NETWORKS]
