#!/bin/sh
# Finds or installs the tools that the Makefile needs.
#
#   ./build.sh [TARGET...]       the same as make, installing make first if need be
#   ./build.sh --need GROUP...   only see to these groups of tools; the Makefile calls this
#
# On Debian and its kin it says what it will run and runs it. Elsewhere, or when NO_INSTALL is
# set, it names the command and stops.
set -eu

# The module asks for Node 20, but building it takes no more than Debian 12's own.
OLDEST_NODE=18

# One row a tool: its group, then its package for apt-get, dnf, pacman and brew. A dash marks a
# package that the system lacks.
TOOLS='
make            make      make                   make                make              make
cc              compiler  gcc,libc6-dev          gcc,glibc-static    gcc               gcc
pkg-config      pictures  pkgconf                pkgconf             pkgconf           pkgconf
libpng          pictures  libpng-dev             libpng-devel        libpng            libpng
libjpeg         pictures  libjpeg-dev            libjpeg-turbo-devel libjpeg-turbo     jpeg-turbo
emcc            web       emscripten             -                   emscripten        emscripten
node            web       nodejs                 nodejs              nodejs            node
npm             web       npm                    npm                 npm               node
chromium        browser   chromium               chromium            chromium          chromium
firefox         engines   firefox-esr            firefox             firefox           firefox
WebKitWebDriver engines   webkit2gtk-driver      -                   webkitgtk-6.0     -
xvfb-run        engines   xvfb,xauth             xorg-x11-server-Xvfb xorg-server-xvfb -
git             package   git                    git                 git               git
c++             package   g++                    gcc-c++             gcc               gcc
clang-format    lint      clang-format           clang-tools-extra   clang             llvm
clang-tidy      lint      clang-tidy             clang-tools-extra   clang             llvm
libFuzzer       fuzz      clang,libclang-rt-dev  clang,compiler-rt   clang,compiler-rt llvm
'

say() { printf 'build.sh: %s\n' "$*" >&2; }

on_path() {
    for name; do
        if command -v "$name" >/dev/null; then return 0; fi
    done
    return 1
}

# The names of browsers are those that tests/support/browsers.mjs looks for.
is_installed() {
    case $1 in
    cc) echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 ;;
    libpng | libjpeg) on_path pkg-config && pkg-config --exists "$1" ;;
    chromium) on_path "${CHROMIUM:-chromium}" chromium-browser google-chrome ;;
    firefox) on_path "${FIREFOX:-firefox}" firefox-esr ;;
    libFuzzer) on_path clang && ls "$(clang -print-resource-dir)"/lib/*/*.fuzzer* >/dev/null 2>&1 ;;
    *) on_path "$1" ;;
    esac
}

# Prints the rows of the tools in these groups that are not installed.
missing_rows() {
    echo "$TOOLS" | while read -r tool group packages; do
        case " $* " in
        *" ${group:-none} "*) is_installed "$tool" || echo "$tool $packages" ;;
        esac
    done
}

# Prints one column of the missing rows, as words.
column() {
    echo "$missing" | while read -r row; do
        echo "$row" | tr -s ' ' | cut -d ' ' -f "$1" | tr ',' '\n'
    done | grep -vx -e - | sort -u | paste -s -d ' ' -
}

install_with_apt() {
    if [ -z "${NO_INSTALL:-}" ] && [ "$(id -u)" = 0 ]; then
        as_root=
    elif [ -z "${NO_INSTALL:-}" ] && on_path sudo && { [ -t 2 ] || sudo -n true 2>/dev/null; }; then
        as_root='sudo '
    else
        say "As root, run: apt-get update && apt-get install $(column 2)"
        exit 1
    fi
    install="apt-get install -y --no-install-recommends $(column 2)"
    say "Running: ${as_root}apt-get update && $as_root$install"
    ${as_root}apt-get update || say "Some package lists could not be fetched; trying those there are."
    # shellcheck disable=SC2086 # Both are lists of words.
    $as_root env DEBIAN_FRONTEND=noninteractive $install
}

name_the_command() {
    if on_path dnf; then
        say "Run: sudo dnf install $(column 3)"
    elif on_path pacman; then
        say "Run: sudo pacman -S --needed $(column 4)"
    elif on_path brew; then
        say "Run: brew install $(column 5)"
    else
        say "Install them with this system's package manager. Debian calls them: $(column 2)"
    fi
    case $(column 1) in
    *emcc*) say "Emscripten also installs from https://emscripten.org/docs/getting_started/" ;;
    esac
    exit 1
}

check_node() {
    version=$(node -p 'parseInt(process.versions.node)')
    [ "$version" -ge "$OLDEST_NODE" ] && return
    say "Found Node $version; the build needs $OLDEST_NODE or later: https://nodejs.org/"
    exit 1
}

need() {
    missing=$(missing_rows "$@")
    if [ -n "$missing" ]; then
        say "Missing: $(column 1)"
        if on_path apt-get; then install_with_apt; else name_the_command; fi
    fi
    case " $* " in
    *" web "*) check_node ;;
    esac
}

if [ "${1:-}" = --need ]; then
    shift
    need "$@"
else
    need make
    cd "$(dirname "$0")"
    exec make "$@"
fi
