# shellcheck shell=bash
# Finds or installs what packaging/dev needs. Expects $root, $cache and $preset; sets $prefix to the conda environment
# that the build uses, or leaves it empty when the system's own libraries are sufficient.
: "${root:?}" "${cache:?}" "${preset:?}"
prefix=
node_tools=

have() { command -v "$1" >/dev/null; }

die() {
  printf 'dev: %s\n' "$@" >&2
  exit 2
}

# Prints the folder of the environment that a file describes. It is named after the file's contents, so that a change
# makes a new one. The arguments are the file, and the words for the environment and for its size.
conda_environment() {
  local file=${1:-$root/packaging/environment.yml} folder
  folder=$cache/env-$(cksum <"$file" | cut -d' ' -f1)
  if [[ ! -f $folder/.complete ]]; then
    echo "dev: installing ${2:-the toolchain} in $folder (once, about ${3:-3 GB})" >&2
    rm -rf "$folder"
    mkdir -p "$cache"
    if have micromamba; then
      micromamba create --yes --quiet --prefix "$folder" --file "$file" >&2
    elif have mamba; then
      mamba env create --yes --quiet --prefix "$folder" --file "$file" >&2
    elif have conda; then
      conda env create --quiet --prefix "$folder" --file "$file" >&2
    elif (($# > 0)); then
      die "found no way to install $2. Install micromamba, mamba or conda."
    else
      die "found neither the libraries nor a way to install them. Install micromamba, mamba or conda; or else" \
        "Qt 6.8+ (with private headers, Qml, ShaderTools and Svg), Assimp, GLM, libzip, RapidJSON, Boost," \
        "CMake 3.25+, Ninja and GCC 15+."
    fi || die "could not install ${2:-the toolchain}; the cause is above."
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

# Prints the folder, outside the checkout, that holds the npm packages of a package.json.
npm_packages() {
  local folder
  folder=$cache/npm-$(cksum <"$1" | cut -d' ' -f1)
  if [[ ! -f $folder/.complete ]]; then
    echo "dev: installing the packages of ${1#"$root"/} in $folder" >&2
    mkdir -p "$folder"
    cp "$1" "$folder/package.json"
    npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --no-update-notifier >&2 ||
      die "could not install the packages; the cause is above."
    touch "$folder/.complete"
  fi
  echo "$folder"
}

# Puts Node.js, TypeScript and Biome on PATH, and sets $node_tools to the folder of their packages.
use_node() {
  PATH=$(conda_environment "$root/packaging/javascript/environment.yml" Node.js "200 MB")/bin:$PATH
  node_tools=$(npm_packages "$root/packaging/javascript/package.json")
  PATH=$node_tools/node_modules/.bin:$PATH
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

need_engine_packages() {
  debian_packages "${drivers[@]}" xvfb xauth chromium godot3 || exit 2
}

need_bench_packages() {
  debian_packages "${drivers[@]}" xvfb openbox xdotool freedoom dsda-doom eureka || exit 2
}
