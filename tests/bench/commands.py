"""Measures complete runs of Wadwright's commands and of dsda-doom."""

import json
import os
import re
import struct
import subprocess
import time
from pathlib import Path

from screen import Screen

FRAMES = 256


def own_turn_milliseconds(screen: Screen, program: Path, iwad: Path, folder: Path) -> float:
    flags = [
        "--map",
        "MAP12",
        "--stand-in-models",
        "--turn",
        str(FRAMES),
        "--json",
        "-o",
        str(folder / "turn.png"),
    ]
    printed = subprocess.check_output([program, "render", iwad, *flags], env=screen.environment)
    return float(json.loads(printed)["frame_ms"]["mean"])


def dsda_turn_milliseconds(screen: Screen, iwad: Path, folder: Path) -> float:
    # This is a version 1.9 demo of MAP12 on skill 3, with monsters. Each tic turns by a 256th of a circle.
    header = bytes([109, 2, 1, 12, 0, 0, 0, 0, 0, 1, 0, 0, 0])
    (folder / "turn.lmp").write_bytes(header + bytes([0, 0, 1, 0]) * FRAMES + b"\x80")
    settings = ["screenblocks 11", "hud_displayed 0", "dsda_hide_weapon 1", "render_wipescreen 0"]
    settings += ["uncapped_framerate 0", "render_vsync 0"]
    (folder / "dsda.cfg").write_text("\n".join(settings) + "\n", encoding="utf-8")
    command = ["dsda-doom", "-iwad", str(iwad), "-config", "dsda.cfg", "-nosound", "-vidmode", "gl"]
    run = subprocess.run(
        [*command, "-geom", "1280x720w", "-timedemo", "turn.lmp"],
        cwd=folder,
        env=screen.environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    rates = re.findall(r"([\d.]+) frames per second", run.stdout + run.stderr)
    if not rates:
        raise RuntimeError(f"dsda-doom did not time the demo: {run.stderr}")
    return 1000 / float(rates[-1])


def write_tenfold(screen: Screen, benchmarks: Path, iwad: Path, wad: Path) -> None:
    subprocess.run([benchmarks, "--iwad", iwad, "--write-tenfold", wad], env=screen.environment, check=True)
    text = wad.read_bytes()
    lumps = [(12, 0, b"MAP12"), (12, len(text), b"TEXTMAP"), (12 + len(text), 0, b"ENDMAP")]
    directory = b"".join(struct.pack("<ii8s", *lump) for lump in lumps)
    wad.write_bytes(struct.pack("<4sii", b"PWAD", len(lumps), 12 + len(text)) + text + directory)


def opening_cost(program: Path, files: list[Path]) -> tuple[float, float]:
    """Returns the seconds and MiB that it takes to read MAP12 and fill its buffers.

    No window is opened, because its fixed cost would make the ratio between two maps look too good.
    """
    start = time.perf_counter()
    process = subprocess.Popen([program, "batches", *files, "--map", "MAP12"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise RuntimeError(f"wadwright could not open {files[-1]}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024
