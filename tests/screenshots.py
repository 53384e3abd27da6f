#!/usr/bin/env python3
"""Reports how pictures with known boards are read.

Usage: screenshots.py PATH/TO/sacheon-cli FOLDER...

Each picture with a `.txt` beside it is right, refused or WRONG. Only a wrong board fails the run,
since a refusal misleads nobody.
"""

import subprocess
import sys
from collections import Counter
from pathlib import Path

PICTURES = {".bmp", ".gif", ".jpeg", ".jpg", ".png", ".webp"}
EMPTY = "."
WALL = "*"
VERDICTS = ("right", "refused", "WRONG")

Board = dict[tuple[int, int], str]


def parse(text: str) -> Board:
    """The cells that are not empty, counted from the first row and column that have one.

    Kinds are numbered in reading order, so that their names do not matter.
    """
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    is_spaced = any(" " in line for line in lines)
    cells = {
        (row, col): cell
        for row, line in enumerate(lines)
        for col, cell in enumerate(line.split() if is_spaced else line)
        if cell != EMPTY
    }
    top = min((row for row, _ in cells), default=0)
    left = min((col for _, col in cells), default=0)
    names = {WALL: WALL}
    return {
        (row - top, col - left): names.setdefault(cell, str(len(names)))
        for (row, col), cell in cells.items()
    }


def verdict(program: str, picture: Path) -> str:
    # A slow build or a busy machine must not pass for a picture that cannot be read.
    command = [program, "convert", "--time-limit", "60", "--to", "text", str(picture)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        return "refused"
    known = picture.with_suffix(".txt").read_text(encoding="utf-8")
    return "right" if parse(result.stdout) == parse(known) else "WRONG"


def main(arguments: list[str]) -> int:
    if len(arguments) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    program, *folders = arguments
    counts: Counter[str] = Counter()
    for folder in folders:
        for picture in sorted(Path(folder).iterdir()):
            if picture.suffix.lower() in PICTURES and picture.with_suffix(".txt").exists():
                result = verdict(program, picture)
                counts[result] += 1
                print(f"{result:8}{picture}", flush=True)
    print(", ".join(f"{counts[name]} {name}" for name in VERDICTS))
    return 1 if counts["WRONG"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
