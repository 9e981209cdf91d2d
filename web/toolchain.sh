# shellcheck shell=bash
# Sourced by the scripts beside it. The compiler is installed once for all checkouts, in the
# user's cache folder.

# shellcheck source=scripts/setup.sh
source ../scripts/setup.sh

toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/deduce/emscripten-4.0.9

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

install_from_conda_forge() {
  local prefix=$toolchain/$1
  [[ -e $prefix/.complete ]] && return
  command -v micromamba >/dev/null ||
    fail "The web page is compiled with Emscripten, which micromamba installs, and micromamba is" \
      "not on PATH. It is a single program: follow \"Micromamba Installation\" in the Mamba" \
      "manual, or run \"brew install micromamba\". Then run this again."
  echo "Installing $2 in $prefix"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$2"
  touch "$prefix/.complete"
}

# Prints the folder of a library's source. Takes the name of its Debian source package, and of a
# variable in which the user may give a folder instead. apt gets a private list of sources, so it
# checks signatures as usual and needs no root.
library_source() {
  local folder=$toolchain/$1 own="set $2 to a folder that holds the source of $1."
  if [[ ${!2:-} ]]; then
    echo "${!2}"
    return
  fi
  if [[ ! -e $folder/source ]]; then
    command -v apt-get >/dev/null || fail "Without apt, $own"
    rm -rf "$folder"
    mkdir -p "$folder"/{lists/partial,sources,unpacked}
    sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >"$folder/sources/main.list" 2>/dev/null || :
    cat /etc/apt/sources.list.d/{debian,ubuntu}.sources 2>/dev/null |
      sed 's/^Types:.*/Types: deb-src/' >"$folder/sources/main.sources" || :
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Cache="$folder"
      -o Dir::Etc::SourceParts="$folder/sources" -o Dir::State::Lists="$folder/lists")
    (cd "$folder" && "${apt[@]}" update && "${apt[@]}" source --download-only "$1" &&
      tar -xf "$1"_*.orig.tar.* -C unpacked --strip-components=1) >&2 ||
      fail "apt could not fetch a source package. Try again, or $own"
    mv "$folder/unpacked" "$folder/source"
    rm -rf "$folder/lists"
  fi
  echo "$folder/source"
}

# Only the headers that we use: all of /usr/include would hide Emscripten's own C library.
link_headers() {
  mkdir -p "$toolchain/include"
  ln -sf /usr/include/{fast_float,hwy,libfccp,nlohmann,xxhash.h} "$toolchain/include/"
}

install_toolchain() {
  install_packages cmake ninja-build libfast-float-dev libfccp-dev libhwy-dev libxxhash-dev \
    nlohmann-json3-dev
  install_from_conda_forge compiler emscripten=4.0.9
  # Emscripten's package pins a Binaryen that is too old to optimise its output.
  install_from_conda_forge binaryen 'binaryen>=121'
  link_headers
}

# The tests and the benchmark drive the page in Chromium, and compare it with the command.
prepare_browser_run() {
  [[ ${CHROMIUM:-} ]] || command -v chromium-browser google-chrome >/dev/null ||
    install_packages chromium-headless-shell
  ./build
  ../scripts/run --version >/dev/null
}

# Debian has no driver for Firefox. WebKit has no mode without a window, so it gets Xvfb.
install_other_browsers() {
  install_packages firefox-esr webkit2gtk-driver xvfb xauth
  install_from_conda_forge geckodriver geckodriver
  PATH=$PATH:$toolchain/geckodriver/bin
}

# Of the engine's files, only this one cannot be checked against the machine's own headers.
lint_binding() {
  local sysroot
  sysroot=$(echo "$toolchain"/compiler/lib/emscripten-*/cache/sysroot)
  clang-tidy-19 --quiet engine/binding.cpp -- -std=c++20 --target=wasm32-unknown-emscripten \
    --sysroot="$sysroot" -isystem "$sysroot/include/c++/v1" -isystem "$sysroot/include/compat" \
    -isystem "$toolchain/include" -isystem "$(library_source fmtlib DEDUCE_FMT_SOURCE)/include" \
    -I.. -I../include -I../src
}
