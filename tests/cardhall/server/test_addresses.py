"""The addresses that the server listens on."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.cardhall.server.echo import Echo


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
@pytest.mark.parametrize(("host", "visitors"), [("::1", ["::1"]), ("::", ["::1", "127.0.0.1"])])
def test_ipv6_is_served_and_each_visitor_is_known_by_their_own_address(tmp_path, host, visitors):
    with Echo(tmp_path, host) as server:
        for visitor in visitors:
            with closing(HTTPConnection(visitor, server.port)) as connection:
                connection.request("GET", "/")
                assert json.load(connection.getresponse())["client"] == visitor
