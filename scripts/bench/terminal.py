"""Drives the browser on a pseudo-terminal and times its frames."""
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path


class Browser:
    def __init__(self, command, environment):
        self.terminal, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 200, 0, 0))
        start = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, start_new_session=True,
                                        env=environment | {"TERM": "xterm-256color", "COLORTERM": "truecolor"})
        os.close(child)
        # The footer's last hint ends the first frame.
        output = b""
        while b" help" not in output:
            output += os.read(self.terminal, 1 << 20)
        self.first_frame = time.perf_counter() - start
        self.last_byte(patience=0.06)

    def last_byte(self, patience):
        """When the output stopped, or None if none came."""
        last = None
        while select.select([self.terminal], [], [], patience if last is None else 0.06)[0]:
            os.read(self.terminal, 1 << 20)
            last = time.perf_counter()
        return last

    def press(self, keys):
        """The seconds from each key to the last byte of its frame. A key that changes nothing is left out."""
        times = []
        for key in keys:
            start = time.perf_counter()
            os.write(self.terminal, key.encode())
            if end := self.last_byte(patience=0.3):
                times.append(end - start)
        return times

    def status(self, name):
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(name + ":"))

    def close(self):
        os.write(self.terminal, b"\x03")
        self.process.wait()
        os.close(self.terminal)
