"""The server behind real nginx, over HTTPS, with the settings of docs/hosts/hosting.md."""

import signal

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.nginx import Nginx, Visitor
from tests.support.servers import Hall, Redis, wait_until

pytestmark = pytest.mark.journey

READ_TIMEOUT_SECONDS = 12


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    return Nginx(tmp_path_factory.mktemp("nginx"), READ_TIMEOUT_SECONDS)


@pytest.fixture(scope="module")
def proxied_hall(nginx, tmp_path_factory):
    settings = {"CARDHALL_PROXIES": "1", "CARDHALL_GUESTS_PER_HOUR": "2"}
    with Hall(tmp_path_factory.mktemp("behind"), CARDHALL_URL=nginx.url, **settings) as hall:
        yield hall


def sit_down(person, nginx):
    someone = person(at=nginx, ignore_https_errors=True)
    sockets = []
    someone.page.on("websocket", lambda socket: sockets.append(socket))
    someone.page.goto(nginx.url)
    someone.page.fill("[name=nickname]", "Host")
    someone.page.click("[name=game][value=hongkong]")
    return someone, sockets


def test_a_table_outlasts_the_proxys_time_out_and_a_restart(person, nginx, proxied_hall):
    with nginx.before(proxied_hall):
        host, sockets = sit_down(person, nginx)
        host.wait_until_live()
        assert all(cookie["secure"] for cookie in host.context.cookies())
        host.page.wait_for_timeout((READ_TIMEOUT_SECONDS + 2) * 1000)
        assert [(socket.url[:6], socket.is_closed()) for socket in sockets] == [("wss://", False)]

        hand = host.hand()
        proxied_hall.process.send_signal(signal.SIGTERM)
        assert proxied_hall.process.wait(timeout=30) == 0
        expect(host.page.get_by_text("Connection lost")).to_be_visible()
        proxied_hall.start()
        host.wait_until_live()
        assert host.hand() == hand
        host.discard(hand[0])
        expect(host.page.locator("#log")).to_contain_text("Host discards")
        assert "Traceback" not in proxied_hall.log.read_text()


def test_a_banner_says_so_while_the_proxy_does_not_pass_websockets(person, nginx, proxied_hall):
    with nginx.before(proxied_hall, passes_sockets=False):
        host, _ = sit_down(person, nginx)
        banner = host.page.get_by_text("blocks WebSockets")
        expect(banner).to_be_visible()
    expect(host.page.get_by_text("Connection lost")).to_be_visible()
    with nginx.before(proxied_hall):
        host.wait_until_live()
        expect(banner).to_be_hidden()


def test_guests_are_counted_by_their_own_address_whatever_they_claim(nginx, proxied_hall):
    def enter(address, claimed):
        headers = {"X-Forwarded-For": claimed}
        return Visitor(nginx, address).submit("/", headers, nickname="A", game="hongkong").status

    with nginx.before(proxied_hall):
        assert [enter("127.0.0.2", f"192.0.2.{n}") for n in range(3)] == [302, 302, 200]
        assert enter("127.0.0.3", "127.0.0.2") == 302


def test_failed_sign_ins_lock_out_only_their_own_address(nginx, proxied_hall):
    def fail(address):
        return Visitor(nginx, address).submit("/sign-in/", username="ann", password="x").status

    with nginx.before(proxied_hall):
        assert [fail("127.0.0.4") for _ in range(5)][-2:] == [200, 429]
        assert fail("127.0.0.5") == 200


def test_a_form_is_taken_only_from_the_halls_own_origin(nginx, proxied_hall):
    def send(origin):
        return Visitor(nginx, "127.0.0.6").submit("/", {"Origin": origin}).status

    with nginx.before(proxied_hall):
        origins = [nginx.url, nginx.url.replace("https", "http"), "https://other.example"]
        assert list(map(send, origins)) == [200, 403, 403]


def test_djangos_deployment_check_is_clean_with_these_settings_only(proxied_hall):
    check = "check", "--deploy", "--fail-level", "WARNING"
    assert "no issues" in proxied_hall.run(*check).stdout
    assert Hall(proxied_hall.folder).run(*check).returncode == 1


def test_a_rooms_sockets_meet_at_one_process_and_move_when_it_dies(person, nginx, tmp_path):
    with Redis(tmp_path / "redis") as redis:
        settings = {"CARDHALL_PROXIES": "1", "CARDHALL_URL": nginx.url, "REDIS_URL": redis.url}
        one, other = Hall(tmp_path, **settings), Hall(tmp_path, **settings)
        with one, other, nginx.before_several([one.port, other.port]):
            host, _ = sit_down(person, nginx)
            host.wait_until_live()
            for _ in range(7):
                host.context.new_page().goto(host.page.url)
            leases = "select process from lobby_lease"
            wait_until(lambda: len(one.sql(leases)) == 8, "every tab's socket")
            [(name,)] = set(one.sql(leases))

            [holder] = [hall for hall in (one, other) if is_process_named(hall, name)]
            holder.kill()
            wait_until(
                lambda: len([x for (x,) in one.sql(leases) if x not in (name, "")]) == 8, "the move"
            )
            host.page.bring_to_front()
            host.wait_until_live()
            host.discard(host.hand()[0])
            expect(host.page.locator("#log")).to_contain_text("Host discards")


def is_process_named(hall, name):
    """Return whether this server is the process of that name, which keeps its lock file open.

    The check is repeated, because a server also opens the others' files for an instant.
    """
    process = psutil.Process(hall.process.pid)
    return all(any(name in file.path for file in process.open_files()) for _ in range(3))
