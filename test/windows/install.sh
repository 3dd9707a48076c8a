#!/usr/bin/env bash
# Installs what `npm run test:windows` needs on Debian: Wine from apt, and the rest from conda-forge into .cache/.
# What is already there is left alone.
set -euo pipefail
cd "$(dirname "$0")/../.."
cache="$PWD/.cache/windows"

fail() {
  echo "test/windows/install.sh: $1" >&2
  exit 1
}

command -v micromamba >/dev/null || fail "micromamba is not on PATH. Install it, then run this again."

# ip brings up the tests' loopback-only network.
missing=()
for package in wine wine64 iproute2; do
  [[ "$(dpkg-query -W -f '${Status}' "$package" 2>/dev/null)" == "install ok installed" ]] || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  ((EUID == 0)) || fail "run this as root, or install these Debian packages first: ${missing[*]}"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# Usage: environment FOLDER PLATFORM PACKAGE... The stamp is written last, so a broken-off install is done again.
environment() {
  local dir="$cache/$1" platform="$2"
  shift 2
  [[ "$(cat "$dir/installed" 2>/dev/null)" == "$*" ]] && return
  rm -rf "$dir"
  micromamba create --yes --quiet --root-prefix "$cache/mamba" --prefix "$dir" --platform "$platform" \
    --override-channels --channel conda-forge "$@"
  echo "$*" >"$dir/installed"
}

environment node win-64 nodejs=22
environment tools linux-64 powershell=7 actionlint
