"""Making, judging and drawing puzzles."""

from releases import compact
from harness import BIRD, BIRD_SEED, EASY, with_query
from recorder import CHAIN, EXPERT, HARD, MANY, with_digit

LEVELS = ("easy", "medium", "hard", "expert", "extreme")
SYMMETRIES = ("half-turn", "none", "quarter-turn", "mirror", "diagonal")
JUDGEMENT_FACTS = ("givens", "clues", "conflicts", "redundant", "symmetries", "canonical",
                   "ambiguous")


def record_generator(recorder):
    """Which puzzles a key gives is no fact. The test checks that they are of the kind asked for."""
    for options in (*({"level": level} for level in ("any", *LEVELS)),
                    *({"symmetry": symmetry} for symmetry in SYMMETRIES),
                    {"count": 3}, {"min_difficulty": 3.0, "max_difficulty": 4.5},
                    {"technique": "x-wing"}, {"technique": "jellyfish"}, {"from": BIRD},
                    {"level": "easy", "technique": "jellyfish"}, {"count": 101}):
        facts = ["key", *["puzzles[].rating.level"] * (options.get("level") in LEVELS)]
        name, keyed = f"generate {compact(options)}", {**options, "key": "a"}
        recorder.record(name, "POST", "/v1/generate", facts, body=compact(keyed))
        recorder.record(f"{name} in a URL", "GET", with_query("/v1/generate", keyed), facts)
    recorder.record("generate with no key", "GET", "/v1/generate")


def record_judgements(recorder):
    """The order of the repairs is a guess that may improve, so only a lack of them is a fact."""
    grids = {"a minimal puzzle": EASY, "a symmetric puzzle": BIRD,
             "a spare given": with_digit(BIRD, 0, 7), "a clash": with_digit(BIRD, 0, 6),
             "no solution": with_digit(EASY, 0, 2), "a lost given": with_digit(BIRD, 1, "."),
             "many solutions": MANY, "too few cells": EASY[1:]}
    for name, grid in grids.items():
        recorder.post(f"puzzle with {name}", "puzzle", grid, JUDGEMENT_FACTS)
    recorder.both_ways([("puzzle", grids["a clash"], ["repairs"], {"limit": 0})])
    recorder.record("batch of judgements", "POST", "/v1/batch?op=puzzle", JUDGEMENT_FACTS,
                    body="\n".join(grids.values()))


def record_pictures(recorder):
    bird = recorder.s9b(BIRD, simplify="basics")
    step = recorder.ask("step", bird, techniques=["rectangle-elimination"])["step"]
    overlay = ("element", "view_box", "drawn_links")
    several = "\n".join((EASY, EXPERT, HARD))
    recorder.both_ways([
        *(("picture", bird, ["element"], options) for options in (
            {}, *({"show": show} for show in ("grid", "candidates", "step", "gem", "sheet")),
            *({"theme": theme} for theme in ("light", "dark", "print")),
            *({"layer": layer} for layer in ("all", "board")),
            {"title": "<Tom & Jerry>"}, {"frame": 1}, {"until": "placement"},
            {"seed": BIRD_SEED, "trace": "(2)r6c7"}, {"show": "no-such-picture"})),
        *(("picture", bird, overlay, {"layer": "overlay", "chain": chain})
          for chain in (CHAIN, "(2)r7c2 = r7c5 - r4c7 = r4c5")),
        *(("picture", several, ["element", "pages"], options) for options in (
            {"per_page": 1}, {"per_page": 2, "solutions": "after"}, {"solutions": "none"},
            {"per_page": 1, "page": 2}, {"page": 9}))])
    recorder.post("picture of a saved step", "picture", bird, overlay, layer="overlay", step=step)
