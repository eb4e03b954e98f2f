"""The released versions, and the files that are kept of each."""

import json
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
RELEASES = sorted(header.parent for header in HERE.glob("*/gemoku.h"))
LONG = 120  # characters of JSON

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)

sys.path.append(str(HERE.parent / "server"))  # for its harness


def each_row(read, file):
    """From every release that has the file: 1.0, for one, had no commands."""
    return pytest.mark.parametrize("release, row", [
        pytest.param(release, row, id=f"{release.name} {row['name']}")
        for release in RELEASES if (release / file).exists() for row in read(release / file)])


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def write_table(path, rows):
    """A JSON array with a row on each line."""
    path.write_text("[\n" + ",\n".join(map(compact, rows)) + "\n]\n", encoding="utf-8")


def read_table(path):
    return json.loads(path.read_text(encoding="utf-8"))


def write_exchanges(path, exchanges):
    """A long fact that an earlier exchange has too is written as {"as_in": its name}."""
    first = {}

    def once(name, field, value):
        text = compact(value)
        owner = first.setdefault((field, text), name)
        return {"as_in": owner} if owner != name and len(text) > LONG else value

    write_table(path, [
        {**exchange, "facts": {field: once(exchange["name"], field, value)
                               for field, value in exchange["facts"].items()}}
        for exchange in exchanges])


def read_exchanges(path):
    exchanges = {exchange["name"]: exchange for exchange in read_table(path)}
    for exchange in exchanges.values():
        for field, value in exchange["facts"].items():
            if isinstance(value, dict) and "as_in" in value:
                exchange["facts"][field] = exchanges[value["as_in"]]["facts"][field]
    return list(exchanges.values())
