"""Collects the licences of the environment's packages that are bundled with the program or compiled in."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

COMPILED_IN = ("glm", "libboost-headers", "rapidjson")
# When a recipe builds several packages, sometimes only one of them has the licence texts.
LICENSED_WITH = {"libfreetype6": "freetype"}
# conda-forge's licence texts for these packages are stubs, or omit code that is compiled into them, so
# Debian's notices are added.
DEBIAN_NOTICES = {
    "assimp": ("libassimp5", "libminizip1", "libstb0", "libutfcpp-dev"),
    "libuuid": ("libuuid1",),
    "pcre2": ("libpcre2-8-0",),
    "qt6-main": ("libqt6core6",),
}
# The GPL 3 is included because the LGPL 3 and GCC's runtime exception are additions to it.
GPL_3 = Path("/usr/share/common-licenses/GPL-3")
PREFACE = """\
Wadwright carries or includes parts of these packages. Each folder here holds one's licence texts.
The libraries are conda-forge's builds, with built-in paths changed to the system's and debugging data
removed. Each can be replaced by another build in lib/wadwright. The conda-forge recipe of the same name
and version says where its source is and how it was built. Files named *.copyright are Debian's notices
for the same projects, or for code that they contain. GPL-3 is the text that the LGPL 3 and GCC's runtime
exception add to.

"""


def add_debian_notice(package: str, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-qq", package], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "--extract", next(Path(scratch).glob("*.deb")), scratch], check=True)
        shutil.copy(Path(scratch, "usr/share/doc", package, "copyright"), folder / f"{package}.copyright")


def write(environment: Path, bundled: set[Path], folder: Path) -> None:
    unclaimed = {file.resolve().relative_to(environment).as_posix() for file in bundled}
    rows = []
    packages = [json.loads(record.read_bytes()) for record in sorted(environment.glob("conda-meta/*.json"))]
    extracted = {package["name"]: Path(package["extracted_package_dir"]) for package in packages}
    for package in packages:
        name, files = package["name"], set(package["files"])
        if name not in COMPILED_IN and unclaimed.isdisjoint(files):
            continue
        unclaimed -= files
        rows.append(f"{name} {package['version']}: {package['license']}\n")
        texts = extracted[LICENSED_WITH.get(name, name)] / "info/licenses"
        installed = [environment / file for file in files if file.startswith("share/licenses/")]
        if texts.is_dir():
            shutil.copytree(texts, folder / name)
        elif installed:
            (folder / name).mkdir(parents=True)
            for file in installed:
                shutil.copy(file, folder / name)
        else:
            raise RuntimeError(f"the licence of {name} is not in {texts}; remove {environment} and try again")
        for debian_package in DEBIAN_NOTICES.get(name, ()):
            add_debian_notice(debian_package, folder / name)
    shutil.copy(GPL_3, folder)
    if unclaimed:
        raise RuntimeError(f"{min(unclaimed)} belongs to no package, so its licence is unknown")
    (folder / "README").write_text(PREFACE + "".join(rows), encoding="utf-8")
