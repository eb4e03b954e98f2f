"""Usage: record.py CHECKOUT FOLDER

Records the release that is built in CHECKOUT, for later releases to be tested against.
"""

import re
import shutil
import sys
from pathlib import Path
from urllib.parse import urlencode

from releases import compact, write_exchanges, write_table
from harness import BIRD, BIRD_SEED, EASY, PATIENCE, Server, query_value
from record_commands import command_flags, record_commands
from record_marks import record_posts, record_reviews
from record_puzzles import record_generator, record_judgements, record_pictures
from recorder import (CHAIN, EXPERT, FORMATS, GRID_ROUTES, HARD, MANY, MAP_FACTS, NOTATIONS,
                      OWN_LINK, Recorder, with_digit)


def record_routes(recorder):
    solved = recorder.ask("solve", EASY)["solution"]
    wrong = {"givens": EASY, "values": with_digit(EASY, 0, 2 if solved[0] != "2" else 6)}
    for route in GRID_ROUTES:
        recorder.post(f"{route} as JSON", route, EXPERT)
        recorder.get(f"{route} as a GET", route, EXPERT)
        recorder.record(f"{route} with a bare grid", "POST", f"/v1/{route}", body=EXPERT)
        recorder.post(f"{route} of a solved grid", route, solved)
        recorder.post(f"{route} with a wrong digit", route, wrong)
    recorder.post("step with many solutions", "step", MANY)
    recorder.post("solve with many solutions", "solve", MANY)
    recorder.post("step with a conflict", "step", {**wrong, "values": with_digit(EASY, 0, 9)})
    recorder.record("a form", "POST", "/v1/step", body=f"grid={EXPERT}&simplify=singles")
    for op in ("rate", "step", "solve", "puzzle"):
        recorder.record(f"batch of {op}", "POST", f"/v1/batch?op={op}&simplify=singles",
                        ["error.code"], body=f"{EXPERT}\n\n# a comment\n123\n{HARD}\n")
    rows = "\n".join(re.findall(".{9}", EASY))
    for name, body in (("labels", f"{EASY} first\n{EXPERT} # second\n"),
                       ("titled grids", f"Grid 01\n{rows}\nGrid 02\n{rows}\n"),
                       ("solutions", f"{EASY}\n{solved}\n{HARD}\n"),
                       ("JSON lines", "\n".join(compact({"id": label, "grid": grid}) for label, grid
                                                in (("a", EASY), ("b", HARD))))):
        reply = recorder.record(f"batch with {name}", "POST", "/v1/batch", ["id"], body=body)
        assert [line["status"] for line in reply.lines] == ["solved"] * 2, name
    recorder.record("batch without op", "POST", "/v1/batch", body=EASY)
    for path in ("/v1/techniques", "/healthz", "/readyz", "/metrics", "/", "/docs",
                 "/openapi.yaml"):
        recorder.record(path, "GET", path)
    recorder.record("HEAD", "HEAD", f"/v1/step?grid={EASY}")
    recorder.record("preflight", "OPTIONS", "/v1/step", headers={
        "Origin": "https://example.org", "Access-Control-Request-Method": "POST"})


def record_options(recorder):
    bird = recorder.s9b(BIRD, simplify="basics")
    notes = "S9B" + "0j" + recorder.s9b(EASY)[5:]
    seeded = {"seed": BIRD_SEED}
    cases = [
        *(("step", notes, (), {"marks": marks}) for marks in ("complete", "ignore")),
        *(("candidates", HARD, (), {"simplify": to}) for to in ("none", "singles", "basics")),
        *(("step", bird, (), {"notation": notation}) for notation in NOTATIONS),
        *(("solve", EXPERT, (), {"strategy": strategy})
          for strategy in ("easiest", "gem", "shortest")),
        ("step", bird, (), {"strategy": "shortest"}),
        ("rate", BIRD, ["rating.clues"], {"strategy": "easiest"}),
        *((route, bird, (), {"max_difficulty": 2.0}) for route in ("step", "solve", "rate")),
        ("steps", bird, ["steps"], {"max_difficulty": 2.0}),
        *(("step", bird, (), {"until": goal}) for goal in ("step", "placement", "(2)r6c5")),
        ("step", EASY, ["step.placements"], {"until": "r1c1", "techniques": ["singles"]}),
        ("step", notes, (), {"until": "placement", "marks": "ignore"}),
        *(("steps", bird, (), {"finishes": by, "limit": 2})
          for by in ("none", "singles", "basics")),
        *((route, bird, (), {"walkthrough": True}) for route in ("step", "steps", "solve", "gem")),
        ("step", bird, ["step.technique"], {"techniques": ["rectangle-elimination"]}),
        ("solve", EXPERT, (), {"techniques": ["basics"]}),
        ("step", EASY, ["step.technique"],
         {"techniques": ["singles"], "exclude": ["full-house", "hidden-single"]}),
        ("steps", bird, ["truncated"], {"limit": 1}),
        *(("candidates", bird, ["text"], {"export": form}) for form in ("hodoku", "s9b")),
        *(("gem", bird, MAP_FACTS, {**seeded, **options}) for options in (
            {"links": "simple"}, {"links": "groups"}, {"links": "als", "max_depth": 2},
            {"digits": [2]}, {"max_depth": 1}, {"branching": True, "digits": [2]},
            {"patterns": True, "digits": [2]}, {"uniqueness": True, "digits": [2]},
            {"notation": "gem", "digits": [2]},
            {"links": "simple", "digits": [2], "extra_links": [OWN_LINK]})),
        ("gem", bird, ["deductions"], {**seeded, "limit": 0}),
        ("gem", bird, ["network.branches[].assume"], {**seeded, "network": True}),
        *(("gem/seeds", bird, ["truncated"], {"limit": 2, **options}) for options in (
            {"all": True}, {"links": "simple"}, {"digits": [2]}, {"max_depth": 1},
            {"branching": True, "digits": [2]}, {"patterns": True, "digits": [2]},
            {"uniqueness": True}, {"extra_links": [OWN_LINK]})),
        *(("links", bird, ["strong", "weak"], {"digits": [2], **options}) for options in (
            {"links": "simple"}, {"node": "(2)r7c2"}, {"node": {"digit": 2, "cells": ["r7c2"]}})),
        ("links", bird, (), {"links": "als"}),
        ("verify", bird, ["fault", "assumes_unique", "chains"], {"chain": CHAIN}),
        ("verify", bird, ["fault.code", "fault.link", "chains[].failed_link"],
         {"chain": "(2)r7c2 = r7c5 - r4c7 = r4c5"}),
        ("verify", bird, ["fault.code"], {"chain": f"{CHAIN} => r1c1 <> 7"}),
        ("verify", bird, ["fault.code"], {"chain": "(2)r7c2 = ("}),
        ("verify", bird, ["fault"], {"chain": "(2†)r7c2 = (2‡)r7c5", **seeded}),
        ("verify", bird, ["fault.code"], {"chain": "(2‡)r7c2 = (2†)r7c5", **seeded})]
    recorder.both_ways(cases)
    path = recorder.ask("solve", BIRD, strategy="shortest")["text"]
    assert recorder.post("saved path", "verify", BIRD, chain=path).json["valid"]


def record_errors(recorder):
    recorder.record("bad-json", "POST", "/v1/step", body='{"grid": ')
    recorder.record("not-found", "GET", "/v1/no-such-route")
    recorder.record("method-not-allowed", "DELETE", "/v1/step")
    recorder.record("method-not-allowed for a batch", "GET", "/v1/batch")
    recorder.record("too-large", "POST", "/v1/step", body=" ", times=64 * 1024 + 1)
    recorder.record("unsupported-encoding", "POST", "/v1/step", body=EASY,
                    headers={"Content-Encoding": "no-such-encoding"})
    recorder.record("bad-request", "POST", "/v1/step", body=EASY,
                    headers={"Content-Encoding": "gzip"})
    recorder.post("bad-option by goal", "step", BIRD, until="r1c2")
    recorder.post("bad-grid", "step", EASY[1:])
    recorder.post("bad-option by name", "step", EASY, no_such_option=1)
    recorder.post("bad-option by value", "step", EASY, simplify="no-such-value")
    recorder.post("bad-option by type", "steps", EASY, limit="many")
    recorder.post("bad-option by technique", "step", EASY, techniques=["no-such-technique"])
    recorder.post("null options", "gem", EXPERT, seed=None, limit=None)
    recorder.post("conflict", "step", with_digit(EASY, 0, 9))
    solved = recorder.ask("solve", EASY)["solution"]
    recorder.post("no-solution", "step", with_digit(EASY, 0, 2 if solved[0] != "2" else 6))
    recorder.post("bad-seed", "gem", BIRD, seed="(2)r1c1 = (7)r9c2")
    recorder.post("seed-resolved", "gem", BIRD, seed="(6)r1c2 = (6)r1c3")


def game_in_progress(recorder):
    """A state with the player's digits, and with candidates taken out."""
    return recorder.ask("step", EXPERT, simplify="basics")["after"]


def record_grids(recorder, checkout):
    played = game_in_progress(recorder)
    mistaken = {"givens": EASY, "values": with_digit(EASY, 0, 9)}
    states = {"fresh": recorder.ask("candidates", EASY)["state"], "played": played,
              "mistaken": recorder.ask("candidates", mistaken)["state"]}
    for name, state in states.items():
        recorder.post(f"saved {name} state", "candidates", state)
        for form in FORMATS:
            text = recorder.ask("candidates", state, export=form)["text"]
            recorder.post(f"saved {name} {form}", "candidates", text)
    for notation in NOTATIONS:
        text = recorder.ask("gem", played, notation=notation)["text"]
        recorder.post(f"saved grade map in {notation}", "candidates", text)

    manual = (checkout / "docs/input.md").read_text(encoding="utf-8")
    for number, text in enumerate(re.findall(r"```(?:text|json)\n(.*?)```", manual, re.DOTALL)):
        recorder.record(f"form {number} of the manual", "POST", "/v1/candidates", body=text)
    rows = "\r\n".join(re.findall(".{9}", EASY))
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        recorder.record(f"a file in {encoding}", "POST", "/v1/candidates", encoding=encoding,
                        body="Énigme “7”\r\n" + rows.replace(".", "·"))
    for name, table in (("full-width digits", {ord("1") + i: 0xff11 + i for i in range(9)}),
                        ("Unicode dashes and spaces", {ord("."): "\u2013", ord(" "): "\u00a0"})):
        recorder.record(name, "POST", "/v1/candidates", body=" ".join(EASY).translate(table))


def record_seeds(recorder):
    grid = recorder.s9b(game_in_progress(recorder))
    for notation in NOTATIONS:
        seeds = recorder.ask("gem/seeds", grid, all=True, limit=1000, links="als",
                             notation=notation)["seeds"]
        kinds = {(seed["kind"], max(len(node["cells"]) for node in seed["nodes"]) > 1,
                  len({node["digit"] for node in seed["nodes"]})): seed for seed in seeds}
        for seed in kinds.values():
            options = {"links": "als", "max_depth": 1, "facts": MAP_FACTS[:2]}
            name = f"saved seed {seed['notation']} in {notation}"
            recorder.post(name, "gem", grid, seed=seed["notation"], **options)
            if notation == "eureka":
                recorder.post(f"{name} as an object", "gem", grid, seed=seed, **options)


def late_positions(server, puzzle):
    """Those on its path where the basics are stuck, the last first."""
    positions = []
    while (hint := server.ask("/v1/step", puzzle, simplify="basics"))["step"]:
        positions.append(hint["state"])
        puzzle = hint["after"]
    return reversed(positions)


def record_steps(recorder, checkout):
    """The shortest step found of each technique, as an object and in each notation."""
    hard = (checkout / "tests/corpus/hard-puzzles.txt").read_text().split()
    techniques = recorder.learn({"method": "GET", "target": "/v1/techniques"}).json["techniques"]
    found = {}

    def offer(grid, step, name=None):
        name = name or step["technique"]
        if name not in found or len(compact(step)) < len(compact(found[name][1])):
            found[name] = grid, step

    for puzzle in (EXPERT, HARD, BIRD, *hard[:2]):
        hint = {"after": puzzle}
        for number in range(1000):
            grid = recorder.s9b(hint["after"])
            hint = recorder.ask("step", grid)
            if not hint["step"]:
                break
            offer(grid, hint["step"])
            if number % 8 == 0 and puzzle not in hard:
                for technique in techniques:
                    if technique["id"] not in found and technique["difficulty"] < 9:
                        if step := recorder.ask("step", grid, techniques=[technique["id"]])["step"]:
                            offer(grid, step)
                for step in recorder.ask("gem", grid, links="als", patterns=True, branching=True,
                                         network=True)["deductions"]:
                    offer(grid, step, step["technique"] + " from a map")
    for name in [technique["id"] for technique in techniques if technique["id"] not in found]:
        made = recorder.server.get("/v1/generate", technique=name, key="a").json
        for puzzle in made.get("puzzles", ()):
            grid = recorder.s9b(puzzle["position"])
            offer(grid, recorder.ask("step", grid, techniques=[name])["step"])
    for grid in (grid for puzzle in hard for grid in late_positions(recorder.server, puzzle)):
        if rare := [technique["id"] for technique in techniques if technique["id"] not in found]:
            if step := recorder.server.ask("/v1/step", grid, techniques=rare)["step"]:
                offer(recorder.s9b(grid), step)
    for name, (grid, step) in sorted(found.items()):
        assert recorder.post(f"saved step {name}", "verify", grid, step=step).json["valid"], name
        for notation in NOTATIONS if len(step["chains"]) == 1 else ():
            again = recorder.ask("step", grid, techniques=[step["technique"]], notation=notation)
            chain = (again["step"] or step)["notation"]
            body = compact({"grid": grid, "chain": chain})
            if recorder.server.post("/v1/verify", body).json.get("valid"):
                recorder.post(f"saved chain {name} in {notation}", "verify", grid, chain=chain)
    return [{field: technique[field] for field in ("id", "family")} for technique in techniques]


def page_links(recorder):
    """Each has the link, the `settings` that it opens with, and the `state` of its board.

    Some have the part of the game's `sheet` that the link holds besides.
    """
    bird, played = recorder.s9b(BIRD, simplify="basics"), recorder.s9b(game_in_progress(recorder))
    defaults = {"marks": "complete", "seed": "", "links": "groups", "branching": False,
                "patterns": False, "digits": [], "max_depth": None, "focus": None,
                "techniques": [], "strategy": "easiest", "chain": "", "uniqueness": False,
                "extra_links": [], "step": 1}
    # The first cell has the notes 2 and 6, the second the player's digit, and the rest nothing.
    digit = int(recorder.ask("solve", EASY)["solution"][1])
    notes = f"S9B1g0{'abcdefghi'[digit - 1]}" + "".join("0" + c for c in EASY[2:].replace(".", "0"))
    links = {
        "a puzzle": {"grid": EASY},
        "a game in progress": {"grid": played},
        "the player's notes": {"grid": notes, "marks": "ignore"},
        "pencil marks": {"grid": recorder.ask("candidates", played)["text"]},
        "singles filled": {"grid": HARD, "simplify": "singles"},
        "a seed": {"grid": BIRD, "simplify": "basics", "seed": BIRD_SEED},
        "one digit": {"grid": bird, "seed": BIRD_SEED, "digits": [2], "focus": 2},
        "every marking option": {"grid": bird, "seed": BIRD_SEED, "links": "als", "branching": True,
                                 "patterns": True, "digits": [2, 5], "max_depth": 2},
        "the best seed": {"grid": played, "view": "gem", "links": "simple"},
        "a seed kept in play": {"grid": bird, "view": "play", "seed": BIRD_SEED},
        "chosen techniques": {"grid": bird, "techniques": ["basics", "rectangle-elimination"]},
        "a path": {"grid": played, "view": "path", "strategy": "gem"},
        "a chain": {"grid": bird, "chain": CHAIN},
        "an empty check": {"grid": bird, "view": "check"},
        "another site's parameter": {"grid": EASY, "utm_source": "forum"},
        "the player's links": {"grid": bird, "seed": BIRD_SEED, "uniqueness": True,
                               "extra_links": [OWN_LINK]},
        "a place in the shortest path": {"grid": bird, "strategy": "shortest", "step": 3},
        "marks by hand": {"grid": bird, "view": "hand", "seed": BIRD_SEED,
                          "grades": "272par1-26163super1"},
        "notes out of sight": {"grid": BIRD, "notes": "1127-139"},
        "eliminations out of sight": {"grid": notes, "marks": "ignore", "struck": "137"}}
    sheets = {
        "marks by hand": {"markup": {"grades": {"r7c2:2": "par1", "r6c1,r6c3:2": "super1"}}},
        "notes out of sight": {"notes": {"r1c1": "27", "r1c3": "9"}},
        "eliminations out of sight": {"struck": {"r1c3": "7"}}}
    for name, link in links.items():
        view = link.get("view", "gem" if "seed" in link else "check" if "chain" in link else "play")
        reading = {key: link[key] for key in ("marks", "simplify") if key in link}
        yield {"name": name,
               "link": "/?" + urlencode({key: query_value(value) for key, value in link.items()}),
               "settings": {key: link.get(key, default)
                            for key, default in {"view": view, **defaults}.items()},
               "state": recorder.ask("candidates", link["grid"], **reading)["state"],
               **({"notes": {"r1c1": [2, 6]}} if link["grid"] == notes else {}),
               **({"sheet": sheets[name]} if name in sheets else {})}


def main(checkout, folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(checkout / "core/include/gemoku.h", folder / "gemoku.h")
    binary = str(checkout.resolve() / "build/gemoku")
    write_table(folder / "flags.json", command_flags(binary))
    write_exchanges(folder / "commands.json", record_commands(binary))
    server = Server("--time-limit", PATIENCE, binary=binary)
    try:
        recorder = Recorder(server)
        record_routes(recorder)
        record_options(recorder)
        record_errors(recorder)
        record_grids(recorder, checkout)
        record_seeds(recorder)
        record_reviews(recorder)
        record_posts(recorder)
        record_generator(recorder)
        record_judgements(recorder)
        record_pictures(recorder)
        write_table(folder / "techniques.json", record_steps(recorder, checkout))
        write_table(folder / "page-links.json", page_links(recorder))
        metrics = re.findall(r"^# TYPE (\S+) (\S+)", server.get("/metrics").body.decode(), re.M)
    finally:
        server.stop()
    write_table(folder / "metrics.json", metrics)
    write_table(folder / "shape.json", sorted(recorder.shape.items()))
    write_exchanges(folder / "exchanges.json", recorder.exchanges)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
