"""Requests to a real server on loopback."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

fetch = build_opener(ProxyHandler({})).open


def status(address):
    try:
        return fetch(address).status
    except HTTPError as error:
        return error.code
