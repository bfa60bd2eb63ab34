"""This machine's addresses, read from its adapters. None is found by connecting anywhere."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vbox|virtual|vmware|vmnet|wsl|^u?tun|^tap|^wg|vpn", re.IGNORECASE
)


def own_addresses() -> list[str]:
    """Those that another device might reach, the likeliest first."""
    doubts: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                doubts[str(address)] = (virtual, not address.is_private, not at_home)
    return sorted(doubts, key=doubts.__getitem__)


def can_listen_at(address: str) -> bool:
    """Windows also lists the addresses of adapters that are not connected."""
    with socket.socket() as trial:
        try:
            trial.bind((address, 0))
        except OSError:
            return False
    return True
