"""Times the other programs that the benchmark stands beside."""

import os
import resource
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

HODOKU_WARM_UP = 10  # puzzles, while Java compiles
HODOKU_PUZZLES_MADE = 60
HODOKU_HARD = "2"
SHORTEST_TURN = 0.5  # seconds
TURN_PER_INTERLUDE = 3

Interlude = Callable[[], object]


@dataclass
class Stopwatch:
    seconds: float = 0


@contextmanager
def cpu_time_of_children() -> Iterator[Stopwatch]:
    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    watch, before = Stopwatch(), so_far()
    yield watch
    watch.seconds = so_far() - before


def ends_within(program: subprocess.Popen[bytes], seconds: float) -> bool:
    try:
        program.wait(seconds)
    except subprocess.TimeoutExpired:
        return False
    return True


def cpu_seconds_of(command: list[str], folder: Path, interlude: Interlude | None = None) -> float:
    """The program is paused for each interlude, so that both meet the host's changes of speed."""
    turn, interludes = SHORTEST_TURN, 0.0
    with cpu_time_of_children() as watch, subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        while interlude and not ends_within(program, turn):
            start = time.monotonic()
            program.send_signal(signal.SIGSTOP)
            try:
                with cpu_time_of_children() as pause:
                    interlude()
            finally:
                program.send_signal(signal.SIGCONT)
            interludes += pause.seconds
            turn = max(SHORTEST_TURN, TURN_PER_INTERLUDE * (time.monotonic() - start))
    if program.returncode:
        raise SystemExit(f"{command} failed with status {program.returncode}")
    return watch.seconds - interludes


def line_count(path: Path) -> int:
    return len(path.read_text().splitlines())


def start_up_of(command: Callable[[Path], list[str]], folder: Path) -> float:
    empty = folder / "empty.txt"
    empty.write_text("")
    return cpu_seconds_of(command(empty), folder)


def mean_of_program(command: Callable[[Path], list[str]], puzzles: Path, suffix: str,
                    interlude: Interlude, warm_up: int = 0) -> float:
    """CPU time a puzzle, less what the program takes to start and to do `warm_up` puzzles first."""
    lines = puzzles.read_text().splitlines(keepends=True)
    file, seconds = puzzles.with_name("peer.txt"), []
    for batch, between in ((lines[:warm_up], None), (lines[:warm_up] + lines, interlude)):
        file.write_text("".join(batch))
        seconds.append(cpu_seconds_of(command(file), file.parent, between))
    if line_count(file.with_name(file.stem + suffix)) < line_count(file):
        raise SystemExit(f"{command(file)} did not answer every puzzle")
    return (seconds[1] - seconds[0]) / len(lines)


def skfr_rating(puzzles: Path, interlude: Interlude) -> float:
    program = os.path.abspath(os.environ["SKFR"])
    return mean_of_program(lambda file: [program, f"-i{file.stem}", "-e"], puzzles, "_rat.txt",
                           interlude)


def hodoku(folder: Path, *options: str) -> list[str]:
    return ["java", "-Djava.awt.headless=true", f"-Djava.io.tmpdir={folder}",
            "-jar", os.path.abspath(os.environ["HODOKU_JAR"]), *options]


def hodoku_solving(puzzles: Path) -> list[str]:
    return hodoku(puzzles.parent, "/bs", puzzles.name, "/vp")


def hodoku_path(puzzles: Path, interlude: Interlude) -> float:
    return mean_of_program(hodoku_solving, puzzles, ".txt.out.txt", interlude, HODOKU_WARM_UP)


def hodoku_hard_puzzle(puzzles: Path, interlude: Interlude) -> float:
    """Its search goes on until it reads a q, so its one interlude comes at the end."""
    folder = puzzles.parent
    start_up, made = start_up_of(hodoku_solving, folder), folder / "made.txt"
    with cpu_time_of_children() as watch, subprocess.Popen(
            hodoku(folder, "/s", "/sl", HODOKU_HARD, "/o", made.name), cwd=folder,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            text=True) as search:
        found = (line for line in search.stdout or () if "#Hard" in line)
        if len(list(islice(found, HODOKU_PUZZLES_MADE))) < HODOKU_PUZZLES_MADE:
            raise SystemExit("HoDoKu made too few puzzles")
        search.communicate("q\n")
    interlude()
    return (watch.seconds - start_up) / line_count(made)


def qqwing_puzzle(puzzles: Path, interlude: Interlude) -> float:
    """Makes as many as there are in the file."""
    count = line_count(puzzles)
    command = ["qqwing", "--generate", str(count), "--one-line"]
    return cpu_seconds_of(command, puzzles.parent, interlude) / count


@dataclass(frozen=True)
class Peer:
    mean: Callable[[Path, Interlude], float]
    variable: str = ""  # holds its path; qqwing alone is on PATH
    slow_sets: tuple[str, ...] = ()

    def is_here(self) -> bool:
        return bool(os.environ.get(self.variable) if self.variable else shutil.which("qqwing"))

    def is_slow_on(self, name: str) -> bool:
        return name in self.slow_sets


PEERS = {"HoDoKu": Peer(hodoku_path, "HODOKU_JAR", ("top1465", "ruud-5000")),
         "HoDoKu /s": Peer(hodoku_hard_puzzle, "HODOKU_JAR"),
         "skfr": Peer(skfr_rating, "SKFR", ("hardest",)),
         "qqwing": Peer(qqwing_puzzle)}
