"""What must hold of a command from one release to the next: its status, facts and columns."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import releases  # noqa: F401 (it makes the harness importable)
from harness import BINARY, Reply, run_command

# The columns that a later release may fill otherwise, each with the form that it must keep.
RATING = {1: ("<difficulty>", r"\d+\.\d"), 2: ("<level>", "easy|medium|hard|expert|extreme"),
          3: ("<effort>", r"\d+"), 4: ("<technique>", r"[a-z0-9-]+")}
OPEN_COLUMNS = {
    "rate": RATING, "puzzle": {},
    "generate": {0: ("<givens>", r"[.1-9]{81}"), **RATING, 5: ("<position>", r"S9B\w{162}")}}


def run_recorded(row, binary=BINARY):
    """In a folder that holds only the row's `files`."""
    with TemporaryDirectory() as folder:
        for name, text in row.get("files", {}).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        return run_command(*row["words"], input=row.get("input", ""), binary=binary, cwd=folder)


def as_reply(result):
    """The output, as the reply that its facts are picked from."""
    kind = {"{": "ndjson", "<": "svg"}.get(result.stdout[:1], "text")
    return Reply(result.returncode, {"Content-Type": kind}, result.stdout.encode())


def columns_of(command, line):
    """With a name in place of each value that is no fact, and a refusal's code without its text."""
    columns = re.sub(r"(refused +- +[\w-]+): .*", r"\1:", line).split()
    if columns[1] != "-":
        for index, (name, form) in OPEN_COLUMNS[command].items():
            if index < len(columns) and re.fullmatch(form, columns[index]):
                columns[index] = name
    return columns


def flags_of(command, binary=BINARY):
    result = run_command("help", command, binary=binary)
    assert result.returncode == 0, result.stderr
    return re.findall(r"^  (--[\w-]+)", result.stdout, re.MULTILINE)
