"""The command line: its commands, flags, columns and exit statuses."""

import re
import shlex

from commands import as_reply, columns_of, flags_of, run_recorded
from releases import compact
from harness import BIRD, BIRD_SEED, EASY, run_command
from record_marks import PARS, REVIEW_FACTS
from record_puzzles import JUDGEMENT_FACTS
from recorder import CHAIN, MANY, MAP_FACTS, OWN_LINK, with_digit
from replies import FACTS, facts_in

CLASH = with_digit(BIRD, 0, 6)
SEEDED = f"--simplify basics --seed '{BIRD_SEED}'"


def command_flags(binary):
    usage = run_command("help", binary=binary).stdout
    return [{"name": command, "flags": flags_of(command, binary)}
            for command in re.findall(r"^  ([a-z]+)  ", usage, re.MULTILINE)]


class Shell:
    def __init__(self, binary):
        self.binary, self.rows = binary, []

    def record(self, line, facts=(), status=0, name=None, has_columns=False, **given):
        """`given` has the standard `input`, or the `files` that the line names."""
        name = name or line.replace(BIRD, "BIRD")
        assert all(row["name"] != name for row in self.rows), name
        row = {"name": name, "words": shlex.split(line), **given}
        result = run_recorded(row, self.binary)
        assert result.returncode == status, (line, result.stderr)
        row.update(status=status, prints=bool(result.stdout),
                   facts=facts_in(as_reply(result), (*FACTS, *facts)))
        if has_columns:
            row["lines"] = [columns_of(row["words"][0], text)
                            for text in result.stdout.splitlines()]
        self.rows.append(row)
        return result.stdout


def record_flags(shell):
    """Each line as text, and then as JSON for its facts."""
    group = compact([{"digit": 2, "cells": ["r6c1", "r6c3"], "grade": "super1"}])
    marking = ("--links als --branching --patterns --uniqueness --digits 1,2 --max-depth 1 "
               f"--extra-links '{OWN_LINK}'")
    for command, flags, facts in (
            ("hint", "--until r1c1 --techniques singles,subsets,intersections,chains", ()),
            ("hint", "--marks ignore --until placement --walkthrough --notation brackets", ()),
            ("hint", "--simplify basics --techniques rectangle-elimination", ["step.technique"]),
            ("hint", "--techniques singles --exclude singles", ()),
            ("steps", "--simplify=basics --limit=1", ["truncated"]),
            ("steps", "--simplify basics --finishes basics", ()),
            *(("solve", f"--strategy {name}", ()) for name in ("easiest", "gem", "shortest")),
            ("rate", "--threads 1", ["rating.clues"]),
            ("rate", "--max-difficulty 2.0", ()),
            *(("candidates", f"--export {form}", ["text"]) for form in ("hodoku", "s9b")),
            ("gem", f"{SEEDED} --digits 2 --limit 0 --network", (*MAP_FACTS, "deductions")),
            ("review", f"{SEEDED} {marking} --grades '{compact(PARS)}' --groups '{group}'",
             REVIEW_FACTS),
            ("seeds", "--simplify basics --all --limit 2", ["truncated"]),
            ("links", "--simplify basics --links simple --digits 2 --node (2)r7c2",
             ["strong", "weak"]),
            ("verify", f"--simplify basics --chain '{CHAIN}'", ["fault"]),
            ("puzzle", "--limit 0", JUDGEMENT_FACTS)):
        shell.record(f"{command} {BIRD} {flags}")
        shell.record(f"{command} {BIRD} {flags} --json", facts)
    for flags in ("--show candidates --theme dark --layer board --title Mine", "--frame 1",
                  f"{SEEDED} --trace (2)r6c7"):
        shell.record(f"picture {BIRD} {flags}", ["element"])
    for flags in ("--per-page 1 --page 2", "--solutions none"):
        shell.record(f"picture {flags}", ["pages"], input=f"{BIRD}\n{EASY}\n")
    for line in (*(f"hint {BIRD} --color {when}" for when in ("auto", "always", "never")),
                 *(f"completion {name}" for name in ("bash", "zsh", "fish")),
                 "techniques", "manual", "help", "help rate", "rate --help", "serve --help"):
        shell.record(line)


def record_lines(shell):
    mixed = "\n".join((f"{EASY} first", BIRD, with_digit(BIRD, 0, 7), MANY, CLASH,
                       with_digit(EASY, 0, 2), "123", ""))
    for command, facts in (("rate", ()), ("puzzle", JUDGEMENT_FACTS)):
        shell.record(f"{command} mixed.txt", status=1, has_columns=True, files={"mixed.txt": mixed})
        shell.record(f"{command} --json", facts, status=1, input=mixed)
        shell.record(f"{command} {BIRD} - one.txt", has_columns=True, input=MANY,
                     files={"one.txt": EASY})
    shell.record(f"rate {BIRD}", has_columns=True)
    for flags in ("--count 3 --level medium --symmetry none", "--technique x-wing",
                  f"--from {BIRD}", "--min-difficulty 3.0 --max-difficulty 4.5"):
        saved = shell.record(f"generate --key a {flags}", has_columns=True)
        shell.record("candidates --json", name=f"saved lines of generate {flags}", input=saved)
    shell.record("generate --key a --level hard --count 2 --json",
                 ["key", "puzzles[].rating.level"])


def record_saved(shell):
    post = shell.record(f"gem {BIRD} {SEEDED} --links simple --digits 1,2")
    shell.record("gem post.txt --json", MAP_FACTS, files={"post.txt": post})
    shell.record("review --json", REVIEW_FACTS, input=post)
    step = {"placements": [], "eliminations": [{"cell": "r6c5", "digit": 2}],
            "truths": [{"house": "r7", "digit": 2}, {"house": "b4", "digit": 2}]}
    shell.record(f"verify {BIRD} --simplify basics --step step.json --json",
                 files={"step.json": compact(step)})


def record_statuses(shell):
    mistaken = compact({"givens": BIRD, "values": with_digit(BIRD, 0, 2)})
    shell.record("hint --json", name="a hint that reports a mistake", input=mistaken)
    shell.record(f"puzzle {CLASH}", name="a judgement of givens that clash")
    shell.record(f"solve {CLASH} --json", status=1, name="a refused puzzle")
    shell.record(f"verify {BIRD} --simplify basics --chain '(2)r7c2 = r7c5 - r4c7 = r4c5'",
                 status=1)
    shell.record("rate no-such-file.txt", status=1)
    for line in ("no-such-command", f"rate {BIRD} --no-such-flag", f"rate {BIRD} --simplify",
                 f"rate {BIRD} --simplify no-such-value", "generate --count 0",
                 "generate --min-difficulty 5 --max-difficulty 4", "completion no-such-shell"):
        shell.record(line, status=2)


def record_commands(binary):
    shell = Shell(binary)
    for record in (record_flags, record_lines, record_saved, record_statuses):
        record(shell)
    return shell.rows
