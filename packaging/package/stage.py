"""Turns an installed tree into one that needs no build environment. Usage: stage.py ENVIRONMENT TREE"""

import gzip
import sys
from pathlib import Path

import libraries
import licences
import man_page


def main() -> None:
    environment, tree = (Path(argument).resolve() for argument in sys.argv[1:])
    bundled = libraries.bundle(environment, tree)
    documents = tree / "share/doc/wadwright"
    licences.write(environment, bundled, documents / "third-party")
    own = (documents / "LICENSE").read_text(encoding="utf-8")
    others = "\nThe licences of the libraries that it carries are in third-party.\n"
    (documents / "copyright").write_text(own + others, encoding="utf-8")
    page = tree / "share/man/man1/wadwright.1.gz"
    page.parent.mkdir(parents=True)
    page.write_bytes(gzip.compress(man_page.of(tree / "bin/wadwright").encode(), mtime=0))


if __name__ == "__main__":
    main()
