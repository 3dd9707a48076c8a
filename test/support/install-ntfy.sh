#!/usr/bin/env bash
# Installs conda-forge's ntfy server into .cache/ntfy, for `npm run test:phone`, unless it is there already.
set -euo pipefail
cd "$(dirname "$0")/../.."
version=2.21.0

compgen -G ".cache/ntfy/conda-meta/ntfy-$version-*.json" >/dev/null && exit 0
if ! command -v micromamba >/dev/null; then
  echo "test/support/install-ntfy.sh: micromamba is not on PATH. Install it, then run this again." >&2
  exit 1
fi
rm -rf .cache/ntfy
micromamba create --yes --quiet --prefix "$PWD/.cache/ntfy" --override-channels --channel conda-forge "ntfy=$version"
