"""nginx on loopback, with the configuration in deploy/."""

import re
import ssl
import subprocess
from http.client import HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.support.servers import ROOT, Process, free_port, program

SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Process):
    def __init__(self, folder, read_timeout=60):
        super().__init__(folder)
        self.read_timeout, self.url = read_timeout, f"https://127.0.0.1:{self.port}"
        self.plain_port = free_port()
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hall"
        certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = [program("openssl"), *certify.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    def before(self, hall, passes_sockets=True):
        return self._pass_to(hall.url, passes_sockets)

    def _pass_to(self, url, passes_sockets=True, upstream=""):
        site = upstream + (ROOT / "deploy/nginx.conf").read_text()
        changes = {
            "listen [::]:80;": "",
            "listen [::]:443 ssl;": "",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/hall.example.org": str(self.folder),
            "http://127.0.0.1:8000": url,
            "timeout 60s": f"timeout {self.read_timeout}s",
        }
        if not passes_sockets:
            changes["proxy_set_header Upgrade $http_upgrade;"] = ""
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        scratch = "".join(f"{name}_temp_path {self.folder};" for name in SCRATCH)
        alone = "daemon off; master_process off; pid nginx.pid; events {}"
        (self.folder / "nginx.conf").write_text(f"{alone} http {{ {scratch}\n{site} }}")
        return self

    def before_several(self, ports):
        upstream = (ROOT / "deploy/nginx-processes.conf").read_text()
        ports = iter(ports)
        upstream = re.sub(r"(?<=127.0.0.1:)800\d", lambda _: str(next(ports)), upstream)
        return self._pass_to("http://cardhall", upstream=upstream)

    def start(self):
        options = ["-e", "stderr", "-p", str(self.folder), "-c", "nginx.conf"]
        return self.spawn([program("nginx", "/usr/sbin/nginx"), *options])


class Visitor:
    """A browser's requests, from a loopback address of its own."""

    def __init__(self, nginx, address):
        self.nginx, self.address, self.cookies = nginx, address, SimpleCookie()

    def request(self, method, path, body=None, **headers):
        trust = ssl.create_default_context(cafile=self.nginx.folder / "fullchain.pem")
        link = HTTPSConnection(
            "127.0.0.1", self.nginx.port, source_address=(self.address, 0), context=trust
        )
        headers["Cookie"] = "; ".join(f"{k}={v.value}" for k, v in self.cookies.items())
        link.request(method, path, body, headers)
        answer = link.getresponse()
        answer.text = answer.read().decode()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        link.close()
        return answer

    def submit(self, path, headers=None, **fields):
        page = self.request("GET", path).text
        fields["csrfmiddlewaretoken"] = re.search(r'middlewaretoken" value="(\w+)"', page)[1]
        usual = {"Origin": self.nginx.url, "Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(fields), **usual | (headers or {}))
