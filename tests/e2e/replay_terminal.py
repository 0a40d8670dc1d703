"""Runs fourcheck on a real pseudo-terminal, and shows its screen as a terminal emulator would."""
import fcntl
import os
import select
import struct
import subprocess
import termios
import time

import pyte
import pytest
from conftest import FOURCHECK


class Terminal:
    def __init__(self, command, rows=24, columns=80, env=None, stdin=None, cwd=None):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(rows, columns)
        self.first_settings = self.settings()
        usual = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [str(word) for word in command], stdin=stdin or self.slave, stdout=self.slave, stderr=self.slave,
            env={**usual, "TERM": "xterm", **(env or {})}, cwd=cwd, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0))

    def settings(self):
        return termios.tcgetattr(self.slave)

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, keys):
        os.write(self.master, keys.encode())
        return self

    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.received += data
        self.stream.feed(data)
        return True

    def wait_until(self, condition, seconds=90):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, self.text()
            self.read(0.02)

    def wait_for(self, *texts):
        self.wait_until(lambda: all(text in self.text() for text in texts))
        return self.text()

    def finish(self):
        """Waits for the end, and returns the exit status."""
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


@pytest.fixture
def terminal():
    opened = []

    def start(*arguments, program=FOURCHECK, **options):
        opened.append(Terminal([program, *arguments], **options))
        return opened[-1]
    yield start
    for one in opened:
        one.close()
