"""WebKitGTK, the engine of an iPhone's browsers, driven by WebDriver on a virtual screen."""

import base64
import json
import os
import signal
import subprocess
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from tests.browser.people import TAPS_IGNORED
from tests.support.servers import free_port, program, wait_until

ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf"


class WebKit:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.address = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        driver = [program("WebKitWebDriver"), f"--port={self.port}"]
        screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1500x1000x24"]
        with (self.folder / "webkit.log").open("w") as log:
            # A new process group lets the screen, the driver and the browser be ended together.
            self.process = subprocess.Popen(
                [*screen, *driver],
                env={**os.environ, "HOME": str(self.folder), "NO_AT_BRIDGE": "1"},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(self._is_ready, "WebKit's driver")
            session = self._request("/session", {"capabilities": {}})
        except BaseException:
            self.__exit__()
            raise
        self.address += f"/session/{session['sessionId']}"
        return self

    def __exit__(self, *error):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()

    def _is_ready(self):
        try:
            return self._request("/status")["ready"]
        except OSError:
            return False

    def _request(self, path, body=None):
        request = Request(self.address + path, None if body is None else json.dumps(body).encode())
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(f"{path}: {error.read().decode()}") from error

    def goto(self, url):
        self._request("/url", {"url": url})

    def evaluate(self, function, *args):
        script = f"return ({function})(...arguments)"
        return self._request("/execute/sync", {"script": script, "args": args})

    def is_visible(self, selector):
        return self.evaluate("(s) => !!document.querySelector(s)?.offsetHeight", selector)

    def _element(self, selector):
        wait_until(
            lambda: self.is_visible(selector) and not self.is_visible(TAPS_IGNORED), selector
        )
        found = self._request("/element", {"using": "css selector", "value": selector})
        return f"/element/{found[ELEMENT_KEY]}"

    def click(self, selector):
        self._request(f"{self._element(selector)}/click", {})

    def type(self, selector, text):
        self._request(f"{self._element(selector)}/value", {"text": text})

    def resize(self, size):
        """Resize the window so that the viewport has this size, as far as the window can shrink."""
        bars = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._request("/window/rect", {"width": size[0] + bars[0], "height": size[1] + bars[1]})

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._request("/screenshot")))
