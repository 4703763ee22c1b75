"""Generates the man page from the program's own help, so that the two cannot differ."""

import re
import subprocess
from pathlib import Path

ENDING = """\
.SH EXIT STATUS
0 when done, 1 when done and faults were found, and 2 when refused.
A refusal prints its cause and writes nothing.
.SH SEE ALSO
The manual starts at README.md in share/doc/wadwright.
"""


def escaped(text: str) -> str:
    return "\\&" + " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-")


def section(title: str, help_text: str, left_out: tuple[str, ...] = ()) -> list[str]:
    usage, summary = help_text.splitlines()[:2]
    usage = re.sub(r"^Usage: \S+", "wadwright", usage)
    lines = [f".SH {title}", f".B {escaped(usage)}", ".PP", escaped(summary)]
    entries = help_text.partition("\nOptions:\n")[2]
    for term, meaning in re.findall(r"^  (\S.*?)  +(\S.*(?:\n   .*)*)", entries, re.MULTILINE):
        if not term.startswith(left_out):
            lines += [".TP", f".B {escaped(term)}", escaped(meaning)]
    return lines


def of(program: Path) -> str:
    def output(*arguments: str) -> str:
        return subprocess.check_output([program, *arguments], encoding="utf-8")

    main = output("--help")
    lines = [f'.TH WADWRIGHT 1 "" "{output("--version").strip()}"', ".SH NAME"]
    lines += ["wadwright \\- edit Doom levels and see what the GPU is given", *section("SYNOPSIS", main)]
    for command in re.findall(r"^  wadwright (\w+)", main, re.MULTILINE):
        lines += section(command.upper(), output(command, "--help"), left_out=("-h,", "-v,"))
    return "\n".join([*lines, ENDING])
