"""Puts the program in lib/wadwright with Qt's plugins and all that they load, except the C library."""

import os
import re
import subprocess
from pathlib import Path

PLUGINS = (
    "iconengines/libqsvgicon.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqvkkhrdisplay.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-graphics-integration-client/libqt-plugin-wayland-egl.so",
    "wayland-shell-integration/libxdg-shell.so",
    "xcbglintegrations/libqxcb-egl-integration.so",
    "xcbglintegrations/libqxcb-glx-integration.so",
)
OPENED_BY_NAME = ("libvulkan.so.1",)


def needed_by(files: list[Path], folder: Path) -> set[Path]:
    """Returns the libraries in `folder` that the files load."""
    listing = subprocess.check_output(["ldd", *files], env={**os.environ, "LD_LIBRARY_PATH": str(folder)})
    if missing := re.findall(rb"(\S+) => not found", listing):
        raise RuntimeError(f"{missing[0].decode()} is needed but was not found")
    found = (Path(os.fsdecode(path)) for path in re.findall(rb"=> (/.+) \(0x", listing))
    return {folder / path.name for path in found if path.parent.resolve() == folder}


def relocated(binary: bytes, environment: Path) -> bytes:
    """Replaces compiled-in paths, such as those of fonts and key maps, with the system's paths."""
    old = os.fsencode(environment)

    def shortened(string: re.Match[bytes]) -> bytes:
        text = string[0]
        for top in (b"/etc", b"/var"):
            text = text.replace(old + top, top)
        return text.replace(old, b"/usr").ljust(len(string[0]), b"\0")

    return re.sub(re.escape(old) + rb"[^\0]*", shortened, binary)


def bundle(environment: Path, tree: Path) -> set[Path]:
    """Copies the libraries and plugins into the tree, and returns the environment's files that it copied."""
    source, home, command = environment / "lib", tree / "lib/wadwright", tree / "bin/wadwright"
    copied = {source / "qt6/plugins" / name for name in PLUGINS} | {source / name for name in OPENED_BY_NAME}
    # A model's textures may be in any format that Qt reads, in a package as in a development build.
    copied |= set(source.glob("qt6/plugins/imageformats/*.so"))
    copied |= needed_by([command, *copied], source)
    for file in copied:
        copy = home / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(relocated(file.read_bytes(), environment))
    subprocess.run([next(environment.glob("bin/*-conda-*-strip")), "-S", *home.glob("*.so*")], check=True)

    # Qt looks for qt.conf beside the real executable. In bin, that file would affect every other Qt program.
    program = command.rename(home / "wadwright")
    command.symlink_to("../lib/wadwright/wadwright")
    (home / "qt.conf").write_text("[Paths]\nPrefix = .\nPlugins = qt6/plugins\n", encoding="utf-8")
    # The environment's compiler sets each program's RPATH to the environment's lib folder.
    search_path = os.fsencode(source) + b"\0"
    binary = program.read_bytes().replace(search_path, b"$ORIGIN".ljust(len(search_path), b"\0"))
    program.write_bytes(relocated(binary, environment))
    return copied
