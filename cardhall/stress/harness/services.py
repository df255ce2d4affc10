"""Throwaway servers on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from django.core.management.base import CommandError

LOOPBACK = "127.0.0.1"
START_TIMEOUT_SECONDS = 120
SERVE_ARGUMENTS = ["-c", "from cardhall.cli import main; main()", "serve", "--port"]
BARE_CONSUMER_ARGUMENTS = ["-m", "cardhall.stress.load.bare_consumer"]


def find_program(name: str) -> str:
    # Debian keeps PostgreSQL's server off the path.
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if path := shutil.which(name) or (str(debian[-1]) if debian else ""):
        return path
    raise CommandError(f"{name} is not installed")


class Service:
    stop_signal = signal.SIGTERM
    process: subprocess.Popen[bytes] | None = None

    def __init__(self) -> None:
        with socket.socket() as probe:
            probe.bind((LOOPBACK, 0))
            self.port: int = probe.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="cardhall-stress-"))
        self.log = self.folder / "log"
        self.options: dict[str, Any] = {"cwd": self.folder}

    def command(self) -> list[str]:
        raise NotImplementedError

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command(), stdout=log, stderr=log, **self.options)
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise CommandError(f"a server did not start:\n{self.log.read_text()[-2000:]}")
            time.sleep(0.05)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(30)
            except subprocess.TimeoutExpired:
                self.kill()

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Redis(Service):
    @property
    def url(self) -> str:
        return f"redis://{LOOPBACK}:{self.port}"

    def command(self) -> list[str]:
        return [
            find_program("redis-server"),
            "--bind",
            LOOPBACK,
            "--port",
            str(self.port),
            "--save",
            "",
        ]


class Postgres(Service):
    @property
    def url(self) -> str:
        return f"postgres://cardhall:{self.password}@{LOOPBACK}:{self.port}/postgres"

    def __init__(self) -> None:
        super().__init__()
        # SIGQUIT stops PostgreSQL with no checkpoint, as a crash does, so it must recover on start.
        self.stop_signal = signal.SIGQUIT
        self.password = os.urandom(12).hex()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"

    def start(self) -> None:
        if not (self.folder / "data").exists():
            (self.folder / "password").write_text(self.password)
            (self.folder / "password").chmod(0o644)
            how = ["--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--no-locale"]
            command = [find_program("initdb"), "--username=cardhall", "--no-sync", *how, "data"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self.options)
        super().start()

    def command(self) -> list[str]:
        return [
            find_program("postgres"),
            "-D",
            "data",
            "-h",
            LOOPBACK,
            "-p",
            str(self.port),
            "-k",
            "",
        ]

    def answers(self) -> bool:
        ask = [find_program("pg_isready"), "--quiet", "--host", LOOPBACK, "--port", str(self.port)]
        return subprocess.run(ask).returncode == 0


class Daphne(Service):
    """The hall, or the bare consumer, with this process's settings unless given others."""

    def __init__(
        self, arguments: list[str] = SERVE_ARGUMENTS, env: Mapping[str, str] | None = None
    ) -> None:
        super().__init__()
        self.arguments = arguments
        self.options = {"env": env}

    def command(self) -> list[str]:
        return [sys.executable, *self.arguments, str(self.port)]
