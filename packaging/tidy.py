"""Runs clang-tidy on every unit of a finished build, skipping those that passed with the same content.

Each pass is cached by the linter's version and settings, the compile flags, and the text of the unit's files
and of every project header that they include. Paths are relative to the checkout, so clones share the cache.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "core", "views", "tests")
GCC_ONLY = ("-Winvalid-pch", "-Werror", "-mno-direct-extern-access")
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
ANY_INCLUDE = re.compile(r"#include\s.*")

Unit = tuple[Path, ...]


def unit_of(compiled: Path) -> Unit:
    """Returns the project's source files that the build compiles as part of this file."""
    files = [compiled]
    if compiled.parent.name == "Unity":
        names = INCLUDE.findall(compiled.read_text(encoding="utf-8"))
        files = [(ROOT / name).resolve() for name in names]
    return tuple(file for file in files if any(file.is_relative_to(ROOT / folder) for folder in FOLDERS))


def joined(unit: Unit) -> list[tuple[str, str]]:
    """Returns the unit's lines with their file and line number. Some checks would skip included files."""
    lines: list[tuple[str, str]] = []
    included: set[str] = set()
    for file in unit:
        own = file.read_text(encoding="utf-8").splitlines()
        lines += [("" if line in included else line, f"{file}:{at}") for at, line in enumerate(own, 1)]
        included.update(filter(ANY_INCLUDE.match, own))
    return lines


@cache
def direct_includes(file: Path) -> list[Path]:
    paths = (ROOT / name for name in INCLUDE.findall(file.read_text(encoding="utf-8")))
    return [path for path in paths if path.is_file()]


def with_includes(files: Unit) -> list[Path]:
    found = list(files)
    for path in found:
        found.extend(header for header in direct_includes(path) if header not in found)
    return sorted(found)


@dataclass(frozen=True)
class Command:
    """Holds a file's compile command, translated so that Clang understands it."""

    flags: tuple[str, ...]
    header_set: str | None  # This is the header that the build precompiles for the file.

    @staticmethod
    def parse(line: str) -> "Command":
        compiler, *rest = shlex.split(line)
        flags, header_set, words = [], None, iter(rest)
        for word in words:
            if word == "-include":
                header_set = next(words)
            elif word in ("-o", "-c", "-x"):
                next(words)
            elif word not in GCC_ONLY:
                flags.append(word)
        if "-conda-" in compiler:
            prefix, triple = Path(compiler).parent.parent, Path(compiler).name.removesuffix("-g++")
            flags += [
                f"--target={triple}",
                f"--gcc-toolchain={prefix}",
                f"--sysroot={prefix}/{triple}/sysroot",
            ]
        return Command(tuple(flags), header_set)


def cache_key(unit: Unit, command: Command, settings: bytes) -> str:
    key = hashlib.sha256(settings + " ".join(command.flags).replace(str(ROOT), "").encode())
    for path in with_includes(unit):
        key.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return key.hexdigest()


def precompile(command: Command, output: Path) -> None:
    """Clang cannot read GCC's precompiled headers, and needs several times as long without any."""
    source = ["-x", "c++-header", str(command.header_set), "-fpch-instantiate-templates", "-w"]
    subprocess.run(["clang", "--no-default-config", *command.flags, *source, "-o", output], check=True)


def passes(unit: Unit, command: Command, precompiled: dict[str, Path], scratch: Path) -> bool:
    lines = joined(unit)
    scratch.write_text("".join(f"{text}\n" for text, _ in lines), encoding="utf-8")
    header = ["-include-pch", str(precompiled[command.header_set])] if command.header_set else []
    line = [
        "clang-tidy",
        "--quiet",
        f"--config-file={ROOT}/.clang-tidy",
        str(scratch),
        "--",
        *command.flags,
        *header,
    ]
    run = subprocess.run(line, capture_output=True, text=True)
    if run.returncode != 0:
        place = re.compile(re.escape(str(scratch)) + r":(\d+)")
        print(place.sub(lambda found: lines[int(found[1]) - 1][1], run.stdout or run.stderr), flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("files", type=Path, nargs="*")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)

    database = json.loads((args.build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): Command.parse(entry["command"]) for entry in database}
    units = {unit: command for compiled, command in commands.items() if (unit := unit_of(compiled))}
    everything = {file for folder in FOLDERS for file in (ROOT / folder).rglob("*.cpp")}
    files = {file.resolve() for file in args.files if file.suffix == ".cpp"} if args.files else everything
    if unbuilt := files.difference(*units):
        print("Not part of the build:", *sorted(unbuilt))
        return 1

    settings = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    cache_files = {
        unit: args.cache / cache_key(unit, command, settings)
        for unit, command in units.items()
        if not files.isdisjoint(unit)
    }
    due = [unit for unit, cache_file in cache_files.items() if not cache_file.exists()]
    with TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        header_sets = {name for unit in due if (name := units[unit].header_set)}
        precompiled = {name: Path(folder, f"{number}.pch") for number, name in enumerate(header_sets)}
        # CMake compiles each header set through a source file of the same name.
        set_commands = [commands[Path(f"{name}.cxx").resolve()] for name in precompiled]
        list(pool.map(precompile, set_commands, precompiled.values()))

        def check(unit: Unit) -> None:
            if passes(unit, units[unit], precompiled, Path(folder, f"{cache_files[unit].name}.cpp")):
                cache_files[unit].touch()

        list(pool.map(check, due))
    clean_count = sum(cache_file.exists() for cache_file in cache_files.values())
    print(f"clang-tidy: {clean_count} of {len(cache_files)} units are clean; {len(due)} were checked anew")
    return 0 if clean_count == len(cache_files) else 1


if __name__ == "__main__":
    sys.exit(main())
