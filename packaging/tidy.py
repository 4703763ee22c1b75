"""Runs clang-tidy on every source file of a finished build, skipping those that passed with the same content.

A verdict is keyed by the linter's version and settings, the compile flags, and the text of the file and of every
project header that it includes. Paths are taken relative to the checkout, so that clones share verdicts.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "core", "views", "tests")
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@cache
def direct_includes(file: Path) -> list[Path]:
    paths = (ROOT / name for name in INCLUDE.findall(file.read_text(encoding="utf-8")))
    return [path for path in paths if path.is_file()]


def with_includes(file: Path) -> list[Path]:
    found = [file]
    for path in found:
        found.extend(header for header in direct_includes(path) if header not in found)
    return sorted(found)


def clang_flags(command: str) -> Iterator[str]:
    """A compile command's flags without its files, and without GCC's precompiled header and own options."""
    compiler, *rest = shlex.split(command)
    words = iter(rest)
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word not in ("-Winvalid-pch", "-Werror", "-mno-direct-extern-access"):
            yield word
    if "-conda-" in compiler:
        prefix, triple = Path(compiler).parent.parent, Path(compiler).name.removesuffix("-g++")
        yield from (f"--target={triple}", f"--gcc-toolchain={prefix}", f"--sysroot={prefix}/{triple}/sysroot")


def passes(file: Path, command: str, settings: bytes, verdicts: Path) -> bool:
    flags = list(clang_flags(command))
    key = hashlib.sha256(settings + " ".join(flags).replace(str(ROOT), "").encode())
    for path in with_includes(file):
        key.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    verdict = verdicts / key.hexdigest()
    if verdict.exists():
        return True
    run = subprocess.run(["clang-tidy", "--quiet", file, "--", *flags], capture_output=True, text=True)
    if run.returncode == 0:
        verdict.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("files", type=Path, nargs="*")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)

    database = json.loads((args.build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in database}
    everything = sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.cpp"))
    files = [file.resolve() for file in args.files if file.suffix == ".cpp"] if args.files else everything
    if unbuilt := [str(file) for file in files if file not in commands]:
        print("Not part of the build:", *unbuilt)
        return 1

    settings = subprocess.check_output(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda file: passes(file, commands[file], settings, args.cache), files))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
