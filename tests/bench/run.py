"""Measures Wadwright beside Eureka and dsda-doom, and prints a table. Nothing else should be running."""

import argparse
import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import commands
import editors
import screen
from report import Row, chart, table


@dataclass(frozen=True)
class Run:
    screen: screen.Screen
    folder: Path
    programs: Path
    iwad: Path
    large: Path | None
    rounds: int

    def in_turns(self, *measures: Callable[[], float]) -> list[float]:
        """Returns each measure's median. They alternate, so that a slow period affects them equally."""
        rounds = [[measure() for measure in measures] for _ in range(self.rounds)]
        return [median(values) for values in zip(*rounds, strict=True)]

    def editors(self) -> list[editors.Editor]:
        return [editors.wadwright(self.programs / "wadwright", self.iwad), editors.eureka(self.iwad)]

    def benchmarks(self, pattern: str) -> dict[str, dict[str, float]]:
        command = [str(self.programs / "wadwright_bench"), f"--iwad={self.iwad}", "--benchmark_format=json"]
        command += [f"--benchmark_filter={pattern}", *([f"--large={self.large}"] if self.large else [])]
        results = json.loads(subprocess.check_output(command, env=self.screen.environment))["benchmarks"]
        return {"/".join(result["name"].split("/")[:2]): result for result in results}


def launch(run: Run) -> list[Row]:
    own, peer = run.editors()
    # The first launch is not measured. It fills the file, font and shader caches.
    for editor in (own, peer):
        with screen.running(editor.command, run.screen.environment):
            run.screen.xdotool("sleep", 4)
    ours, theirs = run.in_turns(
        lambda: editors.launch_seconds(run.screen, own), lambda: editors.launch_seconds(run.screen, peer)
    )
    return [Row("Launch until MAP12 shows", "s", ours, "Eureka", theirs, 1)]


def turn(run: Run) -> list[Row]:
    ours, theirs = run.in_turns(
        lambda: commands.own_turn_milliseconds(run.screen, run.programs / "wadwright", run.iwad, run.folder),
        lambda: commands.dsda_turn_milliseconds(run.screen, run.iwad, run.folder),
    )
    return [Row("A frame of a turn, 1280 by 720", "ms", ours, "dsda-doom", theirs, 1)]


def window(run: Run) -> list[Row]:
    rounds = [[editors.use(run.screen, editor) for editor in run.editors()] for _ in range(run.rounds)]
    ours, theirs = (
        {name: median(use[name] for use in uses) for name in uses[0]} for uses in zip(*rounds, strict=True)
    )
    return [
        Row("Turning in the window", "ms", ours["turn"], "Eureka", theirs["turn"], 2),
        Row("Panning the whole map", "ms", ours["pan"], "Eureka", theirs["pan"], 2),
        Row("Peak memory after the turn", "MiB", ours["memory"], "Eureka", theirs["memory"], 1),
    ]


def edits(run: Run) -> list[Row]:
    times = {
        name: result["real_time"] for name, result in run.benchmarks("^(raise|drag|rebuild/one)").items()
    }
    rows = []
    for edit, work in (("raise", "Raising a ceiling"), ("drag", "Dragging a vertex")):
        one, tenfold = times[f"{edit}/one"], times[f"{edit}/tenfold"]
        rows.append(Row(work, "ms", one, "a rebuild", times["rebuild/one"], 200))
        rows.append(Row(f"{work}, tenfold map", "ms", tenfold, "the single map", one, 1))
    return rows


def layouts(run: Run) -> list[Row]:
    results = run.benchmarks("^layout/")
    pooled, concat = results["layout/pooled"], results["layout/concat"]
    return [
        Row("A frame of 100,000 instances", "ms", pooled["real_time"], "concat", concat["real_time"], 40),
        Row(
            "Its upload",
            "KiB",
            pooled["uploaded"] / 1024,
            "the changed bytes",
            pooled["changed"] / 1024,
            1 / 4,
        ),
    ]


def opening(run: Run) -> list[Row]:
    tenfold = run.folder / "tenfold.wad"
    commands.write_tenfold(run.screen, run.programs / "wadwright_bench", run.iwad, tenfold)
    costs = [
        [
            commands.opening_cost(run.programs / "wadwright", files)
            for files in ([run.iwad], [run.iwad, tenfold])
        ]
        for _ in range(run.rounds)
    ]
    return [
        Row(
            work,
            unit,
            median(ten[i] for _, ten in costs),
            "MAP12",
            median(one[i] for one, _ in costs),
            1 / 12,
        )
        for i, (work, unit) in enumerate((("Opening the tenfold map", "s"), ("Its peak memory", "MiB")))
    ]


def gpu(run: Run) -> list[Row]:
    times = {name: result["real_time"] for name, result in run.benchmarks("^gpu/").items()}
    return [
        Row("MAP12 unculled, merged", "ms", times["gpu/merged"], "surface", times["gpu/surface"], 5),
        Row("Without things", "ms", times["gpu/merged-level"], "surface", times["gpu/surface-level"], 5),
        Row("MAP12 unculled, merged", "ms", times["gpu/merged"], "the budget", 1, 1),
        Row("Without things", "ms", times["gpu/merged-level"], "the budget", 1, 1),
        Row("The tenfold map with a crowd", "ms", times["gpu/crowd"], "120 frames a second", 1000 / 120, 1),
        Row("With a tic in every frame", "ms", times["gpu/crowd-tic"], "the same", 1000 / 120, 1),
    ]


def main() -> None:
    usual = {part.__name__: part for part in (launch, turn, window, edits, layouts, opening)}
    parts = usual | {"gpu": gpu}
    parser = argparse.ArgumentParser(prog="packaging/dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all but gpu)")
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--iwad", type=Path, default=Path("/usr/share/games/doom/freedoom2.wad"))
    parser.add_argument("--large", type=Path, help="a map to edit in place of MAP12")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--chart", type=Path, help="an SVG file to write")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")

    with TemporaryDirectory() as folder, screen.opened(Path(folder)) as display:
        run = Run(display, Path(folder), args.programs, args.iwad.resolve(), args.large, args.rounds)
        rows = [row for name in args.parts or usual for row in parts[name](run)]
    print(table(rows))
    if args.chart:
        args.chart.write_text(chart(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
