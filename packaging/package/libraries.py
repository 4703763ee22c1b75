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
    """The libraries in `folder` that the files load."""
    listing = subprocess.check_output(["ldd", *files], env={**os.environ, "LD_LIBRARY_PATH": str(folder)})
    if missing := re.findall(rb"(\S+) => not found", listing):
        raise RuntimeError(f"{missing[0].decode()} is needed but was not found")
    found = (Path(os.fsdecode(path)) for path in re.findall(rb"=> (/.+) \(0x", listing))
    return {folder / path.name for path in found if path.parent.resolve() == folder}


def relocated(binary: bytes, environment: Path) -> bytes:
    """Points the paths that were compiled in, such as those of fonts and key maps, at the system's."""
    old = os.fsencode(environment)

    def shortened(string: re.Match[bytes]) -> bytes:
        text = string[0]
        for top in (b"/etc", b"/var"):
            text = text.replace(old + top, top)
        return text.replace(old, b"/usr").ljust(len(string[0]), b"\0")

    return re.sub(re.escape(old) + rb"[^\0]*", shortened, binary)


def carry(environment: Path, tree: Path) -> set[Path]:
    """Returns the environment's files that were taken."""
    source, home, command = environment / "lib", tree / "lib/wadwright", tree / "bin/wadwright"
    taken = {source / "qt6/plugins" / name for name in PLUGINS} | {source / name for name in OPENED_BY_NAME}
    # A model's textures may be in any format that Qt reads, in a package as in a development build.
    taken |= set(source.glob("qt6/plugins/imageformats/*.so"))
    taken |= needed_by([command, *taken], source)
    for file in taken:
        copy = home / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(relocated(file.read_bytes(), environment))
    subprocess.run([next(environment.glob("bin/*-conda-*-strip")), "-S", *home.glob("*.so*")], check=True)

    # Qt looks for qt.conf beside the real program, which bin would share with every other.
    program = command.rename(home / "wadwright")
    command.symlink_to("../lib/wadwright/wadwright")
    (home / "qt.conf").write_text("[Paths]\nPrefix = .\nPlugins = qt6/plugins\n", encoding="utf-8")
    # The environment's compiler gives each program that folder as its search path.
    search_path = os.fsencode(source) + b"\0"
    binary = program.read_bytes().replace(search_path, b"$ORIGIN".ljust(len(search_path), b"\0"))
    program.write_bytes(relocated(binary, environment))
    return taken
