"""What the games share: the match runner, the AI toolkit, the lab, the window and the command line."""

import sys

# `python -m pong` looks for modules in the current folder first, where a student's random.py would hide
# Python's own. The name after -m is one of our packages if that package lies beside this one.
if sys.argv[:1] == ["-m"]:
    from pathlib import Path

    _ours = Path(__file__).parent.parent
    _started = sys.orig_argv[-len(sys.argv)].partition(".")[0]
    if (_ours / _started / "ui").is_dir() and sys.path[0] == str(Path.cwd()) != str(_ours):
        sys.path.append(sys.path.pop(0))
