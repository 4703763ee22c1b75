# shellcheck shell=bash
# Finds or installs what packaging/dev needs. Expects $root, $cache and $preset; sets $prefix to the conda environment
# that the build uses, or leaves it empty when the system's own libraries are sufficient.
: "${root:?}" "${cache:?}" "${preset:?}"
prefix=

have() { command -v "$1" >/dev/null; }

die() {
  printf 'dev: %s\n' "$@" >&2
  exit 2
}

# Prints the environment's folder, which is named after environment.yml so that a change makes a new one.
conda_environment() {
  local file=$root/packaging/environment.yml folder
  folder=$cache/env-$(cksum <"$file" | cut -d' ' -f1)
  if [[ ! -f $folder/.complete ]]; then
    echo "dev: installing the toolchain in $folder (once, about 3 GB)" >&2
    rm -rf "$folder"
    mkdir -p "$cache"
    if have micromamba; then
      micromamba create --yes --quiet --prefix "$folder" --file "$file" >&2
    elif have mamba; then
      mamba env create --yes --quiet --prefix "$folder" --file "$file" >&2
    elif have conda; then
      conda env create --quiet --prefix "$folder" --file "$file" >&2
    else
      die "found neither the libraries nor a way to install them. Install micromamba, mamba or conda; or else" \
        "Qt 6.8+ (with private headers, Qml, ShaderTools and Svg), Assimp, GLM, libzip, RapidJSON, Boost," \
        "CMake 3.25+, Ninja and GCC 15+."
    fi || die "could not install the toolchain; the cause is above."
    touch "$folder/.complete"
  fi
  echo "$folder"
}

system_suffices() {
  have cmake && have ninja || return 1
  local probe status=0
  probe=$(mktemp -d)
  cmake -S "$root/packaging/cmake/probe" -B "$probe" -G Ninja >/dev/null 2>&1 || status=1
  rm -rf "$probe"
  return "$status"
}

use_toolchain() {
  # With paths relative to the checkout, every clone hits the same cache.
  export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  # libFuzzer comes with the environment's Clang, and the release packages bundle the environment's libraries.
  [[ $preset != fuzz && ${1:-} != pinned ]] && system_suffices && return
  prefix=$(conda_environment)
  export PATH=$prefix/bin:$PATH
  CXX=$(echo "$prefix"/bin/*-conda-*-g++)
  [[ $preset != fuzz ]] || CXX=${CXX%g++}clang++
  export CXX
}

# The linters always come from the environment, because their results differ from version to version.
use_linters() {
  PATH=$(conda_environment)/bin:$PATH
}

# Installs any of the named Debian packages that are missing. If that needs a password, it prints the command and fails.
debian_packages() {
  if ! have dpkg-query || ! have apt-get; then
    echo "dev: not a Debian system; make sure that it has the equivalents of: $*" >&2
    return 0
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! sudo -n true 2>/dev/null; then
      echo "dev: some packages are missing. Run: sudo apt-get install ${missing[*]}" >&2
      return 1
    fi
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

drivers=(libgl1-mesa-dri libglx-mesa0 mesa-vulkan-drivers)

# A desktop may have another vendor's drivers, and maps can be saved without nodes, so the editor is started either way.
want_run_packages() {
  ! have apt-get || debian_packages "${drivers[@]}" zdbsp || true
}

need_test_packages() {
  debian_packages "${drivers[@]}" xvfb xauth freedoom freedm dsda-doom zdbsp chocolate-doom \
    assimp-testmodels || exit 2
}

need_bench_packages() {
  debian_packages "${drivers[@]}" xvfb openbox xdotool freedoom dsda-doom eureka || exit 2
}
