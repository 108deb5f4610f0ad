#!/usr/bin/env bash
# Runs the tests on real Windows Python, under Wine:  tools/test_on_windows.sh [PYTEST ARGUMENTS]
# It needs wine, wine64 and micromamba, and keeps what it sets up in build/windows.
# Wine cannot show display scaling, real audio or gamepads.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${WINDOWS_FOLDER:-$PWD/build/windows}
export WINEPREFIX=$work/prefix WINEDEBUG=-all LANG=C.UTF-8
export WINEPATH="$work/py;$work/py/Library/bin"
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n,b'  # numpy needs Microsoft's ucrtbase
unset PYTHONUTF8 PYTHONIOENCODING PYTHONPATH PYTHONDONTWRITEBYTECODE

if [ ! -e "$work/ready" ]; then
    mkdir -p "$work"
    MAMBA_ROOT_PREFIX=$work/mamba micromamba create -qy --platform win-64 -p "$work/py" -c conda-forge python=3.12
    rm -rf "$work/py/lib"       # lib and Lib are one name to Windows
    rm "$work/py/DLLs/_wmi.pyd" # Wine 8 has no VariantToString
    python3 -m pip wheel -q --no-deps -w "$work/wheels" .
    # pip reads markers as if on Linux, so colorama must be named.
    python3 -m pip install -q --no-compile --target "$work/py/Lib/site-packages" --platform win_amd64 \
        --only-binary=:all: --python-version 3.12 "$(echo "$work"/wheels/*.whl)[dev]" colorama
    # The checkout is what is tested. Only the wheel's dependencies and its metadata stay.
    (cd "$work/py/Lib/site-packages" && rm -r assets common pong turtle_race castle_siege galactic_conquest)
    wineboot -i </dev/null >/dev/null 2>&1
    wine winecfg -v win10 </dev/null >/dev/null 2>&1
    touch "$work/ready"
fi
echo "Z:$PWD" >"$work/py/Lib/site-packages/checkout.pth"
# Wine 8 dies in CopyFile2. Without it, shutil copies as Python 3.11 does.
echo "import _winapi; vars(_winapi).pop('CopyFile2', None)" >"$work/py/Lib/site-packages/wine.pth"

# Wine asks its server about every file. With both on one core, a process starts several times as fast.
taskset -pc "$(($(nproc) - 1))" $$ >/dev/null
cannot_run=(
    --ignore tests/test_structure.py          # its library for reading imports does not load in Wine 8
    --ignore tests/common/lab/test_cluster.py # as Dask starts, it waits for a clock as coarse as Windows' own
)
# Python dies at start if its output is a file, so it gets pipes. Wine's services would hold those open.
true | {
    status=0
    wine "$work/py/python.exe" -m pytest -p no:cacheprovider "${cannot_run[@]}" "$@" 2>&1 || status=$?
    wineserver -k
    exit $status
} | cat
