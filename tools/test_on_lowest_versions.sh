#!/usr/bin/env bash
# Runs the tests with the lowest version of each dependency that pyproject.toml allows:
#   tools/test_on_lowest_versions.sh [PYTEST ARGUMENTS]
set -euo pipefail
cd "$(dirname "$0")/.."
work=${LOWEST_FOLDER:-$PWD/build/lowest}
python3 -m venv "$work"
lowest=$(sed -n '/^\[project\]/,/^\[project.scripts\]/p' pyproject.toml | grep -oE '"[a-z][^"]*>=[^"]*"' | tr -d '"' | sed 's/>=/==/')
# shellcheck disable=SC2086
"$work/bin/python" -m pip install -q --disable-pip-version-check --editable ".[dev]" $lowest
"$work/bin/python" -m pytest "$@"
