"""A TCP relay on loopback, which counts the bytes that it carries and can delay them."""

import socket
import socketserver
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

LOOPBACK = "127.0.0.1"


class Relay(socketserver.ThreadingTCPServer):
    """It counts every byte in both directions: headers, bodies and socket frames."""

    daemon_threads = True

    def __init__(self, port: int, delay: float = 0) -> None:
        super().__init__((LOOPBACK, 0), socketserver.BaseRequestHandler)
        self.port, self.delay = port, delay
        self.chunks: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection((LOOPBACK, self.port)) as server:
            threading.Thread(target=self._carry, args=(server, request), daemon=True).start()
            self._carry(request, server)

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        # Another thread reads, so that a chunk's delay does not add to that of the next.
        queue: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
        threading.Thread(target=self._read, args=(source, queue), daemon=True).start()
        with suppress(OSError):
            while (item := queue.get())[1]:
                time.sleep(max(item[0] - time.monotonic(), 0))
                sink.sendall(item[1])
            sink.shutdown(socket.SHUT_WR)

    def _read(self, source: socket.socket, queue: SimpleQueue[tuple[float, bytes]]) -> None:
        with suppress(OSError):
            while chunk := source.recv(65536):
                self.chunks.append(len(chunk))
                queue.put((time.monotonic() + self.delay, chunk))
        queue.put((0, b""))
