"""/v1/verify over HTTP: our own text reads back, other notations mean the same, and a chain with
a slip in it is valid only if a plain check of every link agrees."""

import json
import random
import re

import pytest

from harness import BIRD, BIRD_SEED, ROOT, assert_problem
from proof_checker import (CELLS, as_set, check_chain, houses_of, killed_by, live_candidates,
                           members)

HARD = [line[:81] for line in (ROOT / "tests/corpus/hard-puzzles.txt").read_text().splitlines()]
CHAIN_TECHNIQUES = ["x-chain", "xy-chain", "aic", "w-wing", "skyscraper"]


def verdict_on(service, grid, text, **options):
    return service.ask("/v1/verify", grid, chain=text, **options)


def assert_proves(verdict, step, text):
    assert verdict["valid"], (text, verdict["fault"])
    assert as_set(step["placements"]) <= as_set(verdict["placements"]), text
    solved = {cell for cell, _ in as_set(step["placements"])}
    assert {each for each in as_set(step["eliminations"]) if each[0] not in solved} \
        <= as_set(verdict["eliminations"]), text


@pytest.mark.parametrize("notation", ["eureka", "brackets", "sudokuwiki"])
@pytest.mark.parametrize("simplify", ["none", "basics"])
def test_every_step_reads_back_from_its_notation(service, notation, simplify):
    reply = service.ask("/v1/steps", BIRD, simplify=simplify, notation=notation, limit=500)
    samples = {}
    for step in reply["steps"]:
        samples.setdefault(json.dumps(step["technique"]), []).append(step)
    assert len(samples) >= 10
    for step in (step for steps in samples.values() for step in steps[:2]):
        verdict = verdict_on(service, reply["state"], step["notation"])
        assert_proves(verdict, step, step["notation"])
        assert verdict["assumes_unique"] == step["assumes_unique"]


@pytest.mark.parametrize("options", [{"links": "als"}, {"branching": True}, {"uniqueness": True},
                                     {"patterns": True, "branching": True, "links": "als"}])
def test_the_deductions_and_the_post_of_a_map_read_back(service, options):
    reply = service.ask("/v1/gem", BIRD, simplify="basics", notation="gem", **options)
    assert reply["deductions"]
    assert_proves(verdict_on(service, reply["post"], reply["post"]), reply["deductions"][0], "post")
    for step in reply["deductions"]:
        assert_proves(verdict_on(service, reply["state"], step["notation"]), step, step["notation"])


@pytest.mark.parametrize("puzzle", [BIRD, HARD[0]])
def test_the_post_of_a_path_reads_back_and_a_slip_in_it_is_found(service, puzzle):
    path = service.ask("/v1/solve", puzzle)
    verdict = verdict_on(service, puzzle, path["text"])
    assert verdict["valid"], verdict["fault"]
    solution = set(zip(CELLS, map(int, path["solution"])))
    assert verdict["eliminations"] and not as_set(verdict["eliminations"]) & solution

    cell, digit = next(each for each in sorted(solution) if puzzle[CELLS.index(each[0])] == ".")
    head, _, tail = path["text"].rpartition(" => ")
    fault = verdict_on(service, puzzle, f"{head} => {cell} <> {digit}, {tail}")["fault"]
    assert fault["code"] == "bad-conclusion" and f"{cell} <> {digit}" in fault["detail"]
    assert fault["detail"].startswith("Chain ") == ("\n2. " in head)


# ---- One chain of single candidates, in each notation ----

def eureka(nodes):
    return "".join(f"{' - = '[2 * (i % 2):][:3] if i else ''}({digit}){cell}"
                   for i, (cell, digit) in enumerate(nodes))


def nice_loop(nodes):
    text = f"AIC: {nodes[0][1]}- {nodes[0][0]}"
    for i, ((cell, digit), (next_cell, next_digit)) in enumerate(zip(nodes, nodes[1:])):
        if cell != next_cell:
            sign = "-" if i % 2 else "="
            digits = digit if digit == next_digit else f"{digit}|{next_digit}"
            text += f" {sign}{digits}{sign} {next_cell}"
    return f"{text} -{nodes[-1][1]}"


def statements(nodes):
    return " -> ".join(f"{cell}{'=' if i % 2 else '<>'}{digit}"
                       for i, (cell, digit) in enumerate(nodes))


def forcing(nodes):
    (cell, digit) = nodes[0]
    return f"Forcing Chain Verity\n  {cell}={digit}\n  {statements(nodes).replace(' -> ', ' ')}"


def kraken(nodes):
    (cell, digit) = nodes[1]
    onward = f"({digit}){cell}" + (f" - {eureka(nodes[2:])}" if nodes[2:] else "")
    return f"Kraken\n{eureka(nodes[:1])}\n||\n{onward}"


WRITERS = [eureka, nice_loop, statements, forcing, kraken]


@pytest.fixture(scope="module")
def chains(service):
    reply = service.ask("/v1/steps", BIRD, simplify="basics", techniques=CHAIN_TECHNIQUES, limit=25)
    found = [(step, [(node["cells"][0], node["digit"]) for node in step["chains"][0]["nodes"]])
             for step in reply["steps"]
             if all(len(node["cells"]) == 1 for node in step["chains"][0]["nodes"])]
    assert len(found) >= 3
    return reply["state"], found


@pytest.mark.parametrize("write", WRITERS)
def test_each_notation_proves_what_the_step_does(service, chains, write):
    state, found = chains
    for step, nodes in found:
        assert_proves(verdict_on(service, state, write(nodes)), step, write(nodes))


@pytest.mark.parametrize("write", [eureka, nice_loop, statements])
def test_what_was_read_comes_back_as_the_chain_of_a_step(service, chains, write):
    state, found = chains
    for _, nodes in found:
        (read,) = verdict_on(service, state, write(nodes))["chains"]
        assert [members(node) for node in read["nodes"]] == [{node} for node in nodes]
        check_chain(live_candidates(state), read)


def links_hold(live, nodes):
    def strong(a, b):
        if a[0] == b[0]:
            return {each for each in live if each[0] == a[0]} == {a, b}
        return any({each for each in live if each[1] == a[1] and house in houses_of(each[0])}
                   == {a, b} for house in houses_of(a[0]))
    return all(b in killed_by({a}) if i % 2 else strong(a, b)
               for i, (a, b) in enumerate(zip(nodes, nodes[1:])))


def could_be_a_set(nodes):
    """Two digits in two cells may be linked by a set, which links_hold leaves out."""
    return any(a[0] != b[0] and a[1] != b[1] and houses_of(a[0]) & houses_of(b[0])
               for a, b in zip(nodes[::2], nodes[1::2]))


@pytest.mark.parametrize("write", WRITERS)
def test_a_chain_with_one_node_changed_is_valid_only_if_its_links_hold(service, chains, write):
    state, found = chains
    live, chance, refused = live_candidates(state), random.Random(13), 0
    for _ in range(80):
        nodes = list(chance.choice(found)[1])
        at = chance.randrange(len(nodes))
        nodes[at] = chance.choice(sorted(killed_by({nodes[at]}) & live))
        in_one_cell = [a[0] == b[0] for a, b in zip(nodes, nodes[1:])]
        if could_be_a_set(nodes) or len(set(nodes)) < len(nodes) \
                or any(a and b for a, b in zip(in_one_cell, in_one_cell[1:])):
            continue
        verdict = verdict_on(service, state, write(nodes))
        assert verdict["valid"] == links_hold(live, nodes), (write(nodes), verdict["fault"])
        assert verdict["valid"] or verdict["fault"]["code"] == "bad-link"
        refused += not verdict["valid"]
    assert refused >= 15


def test_a_chain_that_fails_is_still_given_as_data(service):
    verdict = verdict_on(service, BIRD, "(2)r7c2 = r7c5 - r4c7 = r4c5", simplify="basics")
    (read,) = verdict["chains"]
    assert (verdict["fault"]["code"], read["failed_link"]) == ("bad-link", 2)
    assert [node["cells"] for node in read["nodes"]] == [["r7c2"], ["r7c5"], ["r4c7"], ["r4c5"]]
    assert [link.get("house") for link in read["links"]] == ["r7", None, "r4"]


GRADED = '(2,)r6c13 = (2:)r56c2 - (2†)r7c2 = (2‡)r7c5 - (2.)r4c5 = (2")r4c7 => r6c57 <> 2'


@pytest.mark.parametrize("right, wrong, link", [("(2,)", "(2;)", 1), ("(2†)", "(2‡)", 2),
                                                ("(2.)", "(2:)", 4), ('(2")', "(2*)", 5)])
def test_grade_symbols_are_checked_when_there_is_a_seed(service, right, wrong, link):
    def verdict(text, **seed):
        return verdict_on(service, BIRD, text, simplify="basics", **seed)
    assert verdict(GRADED, seed=BIRD_SEED)["valid"]
    assert verdict(GRADED.replace(right, wrong))["valid"]
    refused = verdict(GRADED.replace(right, wrong), seed=BIRD_SEED)
    assert (refused["valid"], refused["eliminations"]) == (False, [])
    assert (refused["fault"]["code"], refused["fault"]["link"]) == ("bad-grade", link)
    assert re.fullmatch(r"\(2\)r\w+ is written as \w+ \(.\), but from this seed it is \w+ \(.\)\.",
                        refused["fault"]["detail"])
    assert refused["chains"][0]["failed_link"] == link


def test_grade_symbols_need_a_seed_that_holds(service):
    reply = service.post("/v1/verify", {"grid": BIRD, "simplify": "basics", "chain": GRADED,
                                        "seed": "(2)r7c2 = (2)r4c5"})
    assert_problem(reply, 422, "bad-seed")


def test_the_shared_chains_prove_what_they_say(service, shared):
    def names(candidates):
        return {f"({digit}){cell}" for cell, digit in as_set(candidates)}
    for line in (shared / "cases/chains.jsonl").read_text().splitlines():
        case = json.loads(line)
        verdict = verdict_on(service, case["grid"], case["chain"])
        assert verdict["valid"] and verdict["chains"], (case["chain"], verdict["fault"])
        assert set(case["placements"]) <= names(verdict["placements"])
        assert set(case["eliminations"]) <= names(verdict["eliminations"])
