#!/usr/bin/env bash
# Installs what `npm run test:windows` needs into .cache/windows, on Debian for x86-64: Wine 10, Windows Node,
# PowerShell 7 and Windows Codex. What is already there is left alone.
set -euo pipefail
cd "$(dirname "$0")/../.."
codex=$(node -p 'require("./package.json").devDependencies["@openai/codex"]')
mkdir -p .cache/windows
cd -P .cache/windows
cache=$PWD

fail() {
  echo "test/windows/install.sh: $1" >&2
  exit 1
}

command -v micromamba >/dev/null || fail "micromamba is not on PATH. Install it, then run this again."

# iproute2 brings up the tests' loopback-only network.
missing=()
for package in patchelf iproute2; do
  [[ "$(dpkg-query -W -f '${Status}' "$package" 2>/dev/null)" == "install ok installed" ]] || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  ((EUID == 0)) || fail "run this as root, or install these Debian packages first: ${missing[*]}"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

# Usage: part FOLDER INSTALLER ARG... Calls INSTALLER with the folder's path and the arguments, unless it has done so
# before. The stamp is written last, so a broken-off install is done again. It names the path, which Wine has built in.
part() {
  local dir="$cache/$1"
  [[ "$(cat "$dir/installed" 2>/dev/null)" == "$dir ${*:2}" ]] && return
  rm -rf "$dir"
  "$2" "$dir" "${@:3}"
  echo "$dir ${*:2}" >"$dir/installed"
}

# Usage: unpack_debian FOLDER RELEASE PACKAGE... Unpacks another release's packages, from this machine's own mirror, by an
# apt with lists of its own. Nothing is installed system-wide.
unpack_debian() {
  local dir=$1 apt=$1/apt mirror
  mkdir -p "$apt"/{lists/partial,cache,none,debs}
  : >"$apt/status"
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    awk -v release="$(. /etc/os-release && echo "$VERSION_CODENAME")" '$2 == release && !seen++ { print $1 }')
  [[ $mirror ]] || fail "apt's configuration names no mirror for this release of Debian."
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$apt/sources.list"
  local get=(apt-get -qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt/cache")
  "${get[@]}" update
  (cd "$apt/debs" && "${get[@]}" download "${@:3}")
  for deb in "$apt"/debs/*.deb; do dpkg-deb -x "$deb" "$dir"; done
  rm -rf "$apt"
}

# Codex does not start under Debian 12's Wine 8, so this takes Debian 13's Wine 10 with the C library that it needs.
wine_10() {
  local dir=$1 bin=$1/usr/lib/wine lib=$1/usr/lib/x86_64-linux-gnu
  unpack_debian "$dir" trixie wine wine64 libwine libz-mingw-w64 libc6 libgcc-s1 libunwind8 liblzma5
  # Only these two are Linux programs, so nothing else sees the newer C library.
  for program in "$bin"/{wine64,wineserver64}; do
    patchelf --set-interpreter "$lib/ld-linux-x86-64.so.2" "$program"
    patchelf --force-rpath --set-rpath "$lib" "$program"
  done
  # Debian's wrapper names /usr/lib/wine, and its server looks for ../../share/wine/wine/nls.
  ln -sf wineserver64 "$bin/wineserver"
  ln -s . "$dir/usr/share/wine/wine"
  # libwine's postinst marks zlib as one of Wine's own libraries in the same way.
  local zlib=$dir/usr/x86_64-w64-mingw32/lib/zlib1.dll
  { head -c 64 "$zlib" && printf 'Wine builtin DLL' && head -c 16 /dev/zero && tail -c +97 "$zlib"; } \
    >"$lib/wine/x86_64-windows/zlib1.dll"

  # Each run copies this prefix. Turning mscoree and mshtml off keeps wineboot from offering to download Mono and Gecko.
  local wine=(env -i PATH=/usr/bin:/bin HOME="$dir" USER='张 三' LANG=C.UTF-8 WINEPREFIX="$dir/prefix"
    WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=)
  "${wine[@]}" "$bin/wine64" wineboot -i >"$dir/wineboot.log" 2>&1 </dev/null || fail "see $dir/wineboot.log"
  "${wine[@]}" "$bin/wine64" reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f >/dev/null </dev/null
  "${wine[@]}" "$bin/wineserver64" --wait
  # The server leaves the folder of its socket behind.
  [[ -s $dir/prefix/wineserver ]] && rm -rf "/tmp/$(<"$dir/prefix/wineserver")"
  # Wine's powershell.exe is a stub that exits with 0. Codex would take it for the shell, and every hook would "complete".
  rm -rf "$dir"/prefix/drive_c/windows/sys*/WindowsPowerShell
}

# Usage: conda_forge FOLDER PLATFORM PACKAGE...
conda_forge() {
  micromamba create --yes --quiet --root-prefix "$cache/mamba" --prefix "$1" --platform "$2" \
    --override-channels --channel conda-forge "${@:3}"
}

# Usage: npm_for_windows FOLDER PACKAGE...
npm_for_windows() {
  mkdir "$1"
  echo '{}' >"$1/package.json"
  npm install --prefix "$1" --no-audit --no-fund --ignore-scripts --os=win32 --cpu=x64 "${@:2}"
}

part node conda_forge win-64 nodejs=22 powershell=7.5
part tools conda_forge linux-64 powershell=7 actionlint
part codex npm_for_windows "@openai/codex@$codex"
part wine wine_10
rm -rf mamba
