"""Measures Wadwright's window and Eureka's in the same way, by moving the mouse and watching the screen."""

import re
import time
from dataclasses import dataclass
from pathlib import Path

from screen import Screen, running

SETTLE = 4.0  # seconds
PIXELS_A_SECOND = 200
MIDDLE_BUTTON = 2


@dataclass(frozen=True)
class Editor:
    command: list[str]
    window: tuple[int, int]  # This size makes a single view about 970 by 700.
    to_3d: list[str]  # These keys switch to the 3D view.
    to_2d: list[str]
    half_turn: int  # A drag of this many pixels turns the camera by 180 degrees.


def wadwright(program: Path, iwad: Path) -> Editor:
    # P stops the animations, which would change the picture by themselves.
    return Editor([str(program), str(iwad), "--map", "MAP12"], (1418, 999), ["p", "q"], ["q", "Home"], 720)


def eureka(iwad: Path) -> Editor:
    command = ["eureka", "--iwad", str(iwad), "--warp", "MAP12", "--port", "boom"]
    return Editor(command, (1280, 800), ["Tab"], ["Tab", "Home"], 480)


def launch_seconds(screen: Screen, editor: Editor) -> float:
    """Returns the time until the map is drawn, which is when the screen has 80% of its final colours."""
    samples: list[tuple[float, bytes]] = []
    start = time.perf_counter()
    with running(editor.command, screen.environment):
        while time.perf_counter() - start < SETTLE:
            samples.append((time.perf_counter() - start, b"".join(map(screen.row, range(450, 750, 30)))))
            time.sleep(0.005)
    counts = [(at, len(set(memoryview(pixels).cast("I")))) for at, pixels in samples]
    if counts[-1][1] < 100:
        raise RuntimeError(f"{editor.command[0]} did not show the map")
    return next(at for at, count in counts if count >= 0.8 * counts[-1][1])


def frame_milliseconds(screen: Screen, strokes: list[int]) -> float:
    """Returns the mean frame time during middle-button drags. The mouse moves more often than any frame."""
    pictures, seconds = 0, 0.0
    for length in strokes:
        start = 550 - length // 2
        screen.move_pointer(start, 400)
        screen.xdotool("mousedown", MIDDLE_BUTTON)
        pictures += screen.pictures_in_drag(start, start + length, 400, abs(length) / PIXELS_A_SECOND)
        seconds += abs(length) / PIXELS_A_SECOND
        screen.xdotool("mouseup", MIDDLE_BUTTON, "sleep", 1)
    if pictures == 0:
        raise RuntimeError("the picture did not follow the pointer")
    return 1000 * seconds / pictures


def use(screen: Screen, editor: Editor) -> dict[str, float]:
    def press(keys: list[str]) -> None:
        for key in keys:
            screen.xdotool("key", key)
            time.sleep(1)

    with running(editor.command, screen.environment) as process:
        time.sleep(SETTLE)
        window = screen.xdotool("getactivewindow")
        screen.xdotool("windowsize", window, *editor.window, "windowmove", window, 0, 0)
        time.sleep(1)
        # With the mouse over the void, Q leaves Wadwright's camera at the player start.
        screen.move_pointer(200, 90)
        press(editor.to_3d)
        turn = frame_milliseconds(screen, [editor.half_turn] * 2)
        status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
        memory = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
        press(editor.to_2d)
        # The drags are longer than the margin of Wadwright's cached image, so that it has to be redrawn.
        return {"turn": turn, "memory": memory, "pan": frame_milliseconds(screen, [-300, 600, -600, 300])}
