"""Usage: python3 -B -m generator OUT_DIR"""

import argparse
from pathlib import Path

from .pack import pack_files
from .wad import demo_wad


def main() -> None:
    parser = argparse.ArgumentParser(prog="generator", description="Writes demo.wad and pack/.")
    parser.add_argument("out_dir", type=Path)
    out: Path = parser.parse_args().out_dir
    (out / "pack").mkdir(parents=True, exist_ok=True)
    (out / "demo.wad").write_bytes(demo_wad())
    for name, data in pack_files().items():
        (out / "pack" / name).write_bytes(data)


if __name__ == "__main__":
    main()
