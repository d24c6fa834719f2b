from ipaddress import IPv4Address

import pytest

from host.server.network import Address, Reach, address_of, home_address, listen
from host.server.settings import read_settings

LOOPBACK = ("lo", "127.0.0.1")


@pytest.mark.parametrize(
    ("other", "wifi"),
    [
        (("docker0", "172.17.0.1"), ("wlan0", "172.20.10.2")),
        (("vboxnet0", "192.168.56.1"), ("en0", "10.0.0.7")),
        (("utun3", "10.8.0.2"), ("en0", "192.168.1.20")),
        (("tailscale0", "100.64.0.9"), ("eth0", "10.0.0.7")),
        (("bridge100", "192.168.64.1"), ("en0", "192.168.86.20")),
        (("VMware Virtual Ethernet Adapter for VMnet8", "192.168.0.5"), ("Realtek", "10.0.0.7")),
        (("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.1.2"), ("Intel Wi-Fi 6", "10.0.0.7")),
        (("TAP-Windows Adapter V9", "10.0.0.2"), ("Intel(R) Wireless-AC", "172.20.10.2")),
        (("an unknown hypervisor", "192.168.0.1"), ("en0", "192.168.1.20")),
        (("enp3s0", "192.168.0.9"), ("wlp2s0", "192.168.1.20")),
        (("eth0", "169.254.3.3"), ("wlan0", "172.20.10.2")),
    ],
)
def test_the_address_is_the_one_that_phones_on_the_wifi_can_reach(other, wifi):
    assert home_address([LOOPBACK, other, wifi]) == IPv4Address(wifi[1])


def test_a_machine_with_no_network_has_no_home_address():
    assert home_address([LOOPBACK]) is None


def test_the_address_is_the_public_one_or_else_the_sockets_own():
    public = read_settings({"PUBLIC_URL": "https://party.example.org/"})
    with listen("127.0.0.1", 0) as listening:
        own = f"http://127.0.0.1:{listening.getsockname()[1]}"

        assert address_of(read_settings({}), listening) == Address(own, Reach.MACHINE)
        assert address_of(public, listening) == Address("https://party.example.org", Reach.PUBLIC)
