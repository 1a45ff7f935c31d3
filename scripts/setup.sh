# Sourced by the scripts beside it: makes a fresh clone ready, and leaves Node 24 on the PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source test/cluster/tools.sh

step() { printf '\n== %s\n' "$1"; }

# This comes first because the machine's own npm is the one that knows its registry settings.
npm ls --include=dev >/dev/null 2>&1 || npm ci --include=dev --no-audit --no-fund --loglevel=error
use_node
