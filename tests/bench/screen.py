"""Runs a private X display, on which any program can be driven with the mouse and its pixels read."""

import ctypes
import mmap
import os
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1200


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.kill()


class Screen:
    def __init__(self, name: str, framebuffer: Path, home: Path) -> None:
        path = os.environ["PATH"] + ":/usr/games"
        self.environment = {"DISPLAY": name, "HOME": str(home), "PATH": path, "LANG": "C.UTF-8"}
        with framebuffer.open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # The framebuffer is an XWD file. Its pixels follow the header and twelve bytes for each colour.
        header = struct.unpack_from(">20I", self._pixels)
        self._first: int = header[0] + 12 * header[19]
        # Starting xdotool for each move would take as long as a frame.
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(name.encode()))

    def xdotool(self, *words: str | int) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60).strip()

    def move_pointer(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        self._x11.XFlush(self._display)

    def row(self, y: int, left: int = 0, right: int = WIDTH) -> bytes:
        start = self._first + 4 * WIDTH * y
        return self._pixels[start + 4 * left : start + 4 * right]

    def pictures_in_drag(self, start: int, end: int, y: int, seconds: float) -> int:
        """Moves the pointer steadily along a row, and counts how often the picture changes."""
        watched = y + 80  # This row avoids the mouse pointer, which is drawn into the framebuffer.
        began, count, x, shown = time.perf_counter(), 0, start, self.row(watched, 400, 700)
        while (share := (time.perf_counter() - began) / seconds) < 1:
            if (due := round(start + share * (end - start))) != x:
                self.move_pointer(x := due, y)
            time.sleep(0.002)
            if (now := self.row(watched, 400, 700)) != shown:
                shown, count = now, count + 1
        return count


@contextmanager
def opened(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset", "-fbdir"]
    with subprocess.Popen([*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            screen = Screen(f":{int(server.stdout.readline())}", folder / "Xvfb_screen0", folder)
            with running(["openbox"], screen.environment):
                time.sleep(1)
                yield screen
        finally:
            server.terminate()
