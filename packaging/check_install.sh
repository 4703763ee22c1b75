#!/usr/bin/env bash
# Checks each way of installing Wadwright: check_install.sh [archive] [deb] [clone] (default: all).
# Run `packaging/dev package` first. `deb` installs and removes the package, so it needs root or sudo.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/wadwright
preset=release
# shellcheck source=packaging/setup.sh
source "$root/packaging/setup.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs a command on a private display, with the checkout and the toolchain hidden behind empty folders.
run_isolated() {
  # shellcheck disable=SC2016
  (cd "$scratch" && unshare --map-root-user --mount sh -ec \
    'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; shift 2; exec "$@"' - "$root" "$cache" \
    env -i HOME="$scratch/home" PATH=/usr/bin:/bin LANG=C.UTF-8 \
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' "$@")
}

opens_a_map() {
  local api colours
  for api in opengl vulkan; do
    rm -f "$scratch/window.png"
    run_isolated "$1" /usr/share/games/doom/freedoom2.wad --map MAP01 --api "$api" --screenshot window.png
    # A window with no map in it has only a few hundred colours.
    colours=$(identify -format %k "$scratch/window.png")
    ((colours > 3000)) || die "$1 drew only $colours colours on $api"
    echo "$1 opens a map on $api"
  done
}

has_whole_manual() {
  local page link
  for page in "$1"/README.md "$1"/CHANGELOG.md "$1"/docs/*.md; do
    while read -r link; do
      [[ -e $(dirname "$page")/$link ]] || die "$page links to $link, which the package lacks"
    done < <(grep -oP '\]\(\K(?!\w+:)[^)#]+' "$page")
  done
}

archive() {
  tar -C "$scratch" -xf "$root"/build/dist/wadwright-*.tar.gz
  mv "$scratch"/wadwright-* "$scratch/moved here"
  ! grep -rlF -e "$cache" -e "$root/" "$scratch/moved here" || die "those files name the machine that built them"
  has_whole_manual "$scratch/moved here/share/doc/wadwright"
  opens_a_map "$scratch/moved here/bin/wadwright"
}

deb() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  ! dpkg-query -W -f '${db:Status-Status}' wadwright 2>/dev/null | grep -qx installed ||
    die "wadwright is installed already, and this check would remove it"
  "${sudo[@]}" apt-get install -y -qq --no-install-recommends "$root"/build/dist/wadwright_*.deb >/dev/null
  desktop-file-validate /usr/share/applications/org.wadwright.Wadwright.desktop
  grep -q '^application/x-doom-wad=.*org.wadwright.Wadwright' /usr/share/applications/mimeinfo.cache ||
    die "WADs are not associated with Wadwright"
  opens_a_map /usr/bin/wadwright
  "${sudo[@]}" apt-get remove -y -qq wadwright >/dev/null
}

# Runs the README's two commands in a fresh clone.
clone() (
  git clone --quiet "file://$root" "$scratch/clone"
  cd "$scratch/clone"
  unset CCACHE_DIR
  export XDG_CACHE_HOME=$scratch/cache XDG_CONFIG_HOME=$scratch/config
  xvfb-run --auto-servernum packaging/dev run --screenshot "$scratch/clone.png"
  packaging/dev test
)

debian_packages "${drivers[@]}" xvfb xauth freedoom imagemagick desktop-file-utils || exit 2
(($# > 0)) || set -- archive deb clone
for way in "$@"; do
  case $way in
  archive | deb | clone) "$way" ;;
  *) die "there is no check named $way" ;;
  esac
done
