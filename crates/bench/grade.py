"""The peer for `grade`: what an instructor might write in an evening.

It reads each answer with PyYAML's C loader and compares sets with the key. It has no partial
credit for slips, no diagnosis and no workbook.

Usage: grade.py KEY FOLDER OUT
"""

import csv
import sys
from pathlib import Path
from typing import Any

import yaml

POINTS: dict[str, int] = {"pruned": 4, "cuts": 2, "values": 3, "move": 1}


def load(path: Path) -> dict[str, Any]:
    answer: dict[str, Any] = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
    return answer


def items(part: Any) -> set[object]:
    if isinstance(part, dict):
        return set(part.items())
    return set(part) if isinstance(part, list) else {part}


def score(answer: dict[str, Any], key: dict[str, set[object]]) -> float:
    total = 0.0
    for part, points in POINTS.items():
        given = items(answer.get(part))
        total += points * len(given & key[part]) / len(given | key[part])
    return total


def main(key_file: str, folder: str, out: str) -> None:
    key = {part: items(value) for part, value in load(Path(key_file)).items()}
    with open(out, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        for path in sorted(Path(folder).iterdir()):
            answer = load(path)
            writer.writerow([answer["student"], round(score(answer, key), 2)])


if __name__ == "__main__":
    main(*sys.argv[1:])
