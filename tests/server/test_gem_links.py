"""The links that a player brings to GEM, and the ways of writing a map down."""

import random

import pytest

import contract
from gem_model import Model, node_name, read_node
from harness import BIRD, BIRD_SEED, assert_problem
from proof_checker import check_step
from test_gem_cases import (grades_of, groups_of, node_of, random_options, random_seed,
                            tell_tales_of)

SECOND_EXAMPLE = f":0000:x:{BIRD}:265 267::"
BIRD_CHAIN = "(2)r5c9 = (2)r4c7 - (2)r4c5 = (2)r7c5 - (2=1)r7c2"
HIDDEN_SET_CHAIN = "(2)r7c5 = (26-4)AHS:r89c4 = (4)r1c4"
# Made by `build/corpus generate`. After the basics the first has rectangles; the second is a BUG+2.
RECTANGLES = "..........3...6.5..57..1...8...7...99...8..4....2...3.6.5..27....4.....5...16...4"
GRAVE = "...8....9...123..5..6..92...746..89...27.....6...4...334....6.1..8.........2....."
TRUE_GROUP = "..9.....26....4.9..5.73.6......78..6.6..93.7......1.8...2...7.993...2...8........"


def after_basics(service, grid):
    return service.ask("/v1/candidates", grid, simplify="basics")["state"]


@pytest.fixture(name="second", scope="module")
def second_example(service):
    return after_basics(service, SECOND_EXAMPLE)


def check_deductions(service, state, reply):
    """Each stands alone: as data, and as text where it is a chain."""
    for step in reply["deductions"]:
        check_step(state, step)
        assert service.ask("/v1/verify", state, step=step)["valid"], step["notation"]
        for chain in step["chains"]:
            assert service.ask("/v1/verify", state, chain=step["notation"])["valid"], chain
        assert '"gem-chain", "truths"' not in str(step).replace("'", '"'), "a chain is left whole"


def test_a_chain_is_a_seed_between_its_ends(service, second):
    reply = service.ask("/v1/gem", second, seed=BIRD_CHAIN)
    contract.validate(reply, contract.named("GemReply"))
    seed = reply["seed"]
    assert seed["kind"] == "strong"
    assert [node_name(node_of(node)) for node in seed["nodes"]] == ["(2)r5c9", "(1)r7c2"]
    assert grades_of(reply) == Model(second["candidates"]).mark("(2)r5c9 = (1)r7c2")["grades"]
    assert reply["deductions"]
    check_deductions(service, second, reply)
    assert service.ask("/v1/gem", second, seed=seed)["deductions"] == reply["deductions"]


def test_a_chain_whose_ends_see_each_other_is_conjugate(service, second):
    seed = "(2)r4c7 = (2)r4c5 - (2)r7c5 = (2)r7c2 - (2)r8c12 = (2)r8c4 - (2)r56c4 = (2)r4c5"
    assert service.ask("/v1/gem", second, seed=seed)["seed"]["kind"] == "conjugate"


@pytest.mark.parametrize("seed", ["(26-4)AHS:r89c4", "(62-4)r89c4", "(2)r8c4 - (4)r89c4"])
def test_a_hidden_set_is_a_weak_seed(service, second, seed):
    reply = service.ask("/v1/gem", second, seed=seed)
    assert (reply["seed"]["kind"], reply["seed"]["notation"]) == ("weak", "(26-4)AHS:r89c4")
    assert grades_of(reply) == Model(second["candidates"]).mark("(2)r8c4 - (4)r89c4")["grades"]
    check_deductions(service, second, reply)
    assert service.ask("/v1/gem", second, seed=reply["seed"]) == reply


def test_a_truth_splits_into_any_two_parts(service, second):
    seed = "(2)r1c17 = (2)r1c3"
    reply = service.ask("/v1/gem", second, seed=seed, branching=True)
    assert (reply["seed"]["kind"], reply["seed"]["notation"]) == ("conjugate", seed)
    assert grades_of(reply) == Model(second["candidates"], branching=True).mark(seed)["grades"]
    check_deductions(service, second, reply)


def test_an_extra_link_carries_the_marking_on(service, second):
    def grade(**options):
        return grades_of(service.ask("/v1/gem", second, seed=BIRD_SEED, **options))["(4)r1c4"]

    assert (grade(), grade(extra_links=[HIDDEN_SET_CHAIN])) == ("none", "super1")
    marks = {"r1c4": {"4": "super1"}}
    mark = service.ask("/v1/gem/review", second, seed=BIRD_SEED, grades=marks,
                       extra_links=[HIDDEN_SET_CHAIN])["marks"][0]
    assert mark["verdict"] == "proved" and "the other end of the chain" in mark["reason"]


def test_extra_links_may_be_written_in_a_query(service, second):
    links = [HIDDEN_SET_CHAIN, BIRD_CHAIN]
    expected = service.ask("/v1/gem", second, seed=BIRD_SEED, extra_links=links)
    for form in links, '["' + '", "'.join(links) + '"]':
        assert service.post("/v1/gem", second, seed=BIRD_SEED, extra_links=form).json == expected


@pytest.mark.parametrize("options, status, code, words", [
    ({"seed": "(2)r5c9 = (2)r4c7 - (2)r1c7 = (2)r1c1"}, 422, "bad-seed", ["the seed", "link 3"]),
    ({"extra_links": [BIRD_CHAIN, "(2)r1c1 = (2)r1c3"]}, 422, "bad-seed",
     ["extra link 2", "link 1"]),
    ({"extra_links": ["nonsense"]}, 422, "bad-seed", ["extra link 1"]),
    ({"extra_links": [7]}, 400, "bad-option", ["extra_links"]),
    ({"extra_links": [BIRD_CHAIN] * 65}, 400, "bad-option", ["at most 64"]),
    ({"seed": "(1-8)AHS:r89c6"}, 422, "bad-seed", ["no weak link"]),
])
def test_an_unsound_link_is_named(service, second, options, status, code, words):
    assert_problem(service.post("/v1/gem", {"grid": second} | options), status, code, *words)


def random_chain(model, chance):
    """Of up to four strong links, with its nodes written apart."""
    links = sorted((sorted(a), sorted(b)) for a, b in model.splits | model.set_links)
    nodes = list(map(frozenset, chance.choice(links)))
    for _ in range(chance.randint(1, 3)):
        killed = model.kills(nodes[-1])
        onward = [(a, b) for a, b in links if killed.issuperset(a) and set(b) not in nodes]
        nodes += map(frozenset, chance.choice(onward)) if onward else []
    return " - ".join(f"{node_name(a)} = {node_name(b)}" for a, b in zip(nodes[::2], nodes[1::2]))


def compare_with_model(service, state, chance, trials):
    """Returns the deductions that were checked."""
    every_link, steps = Model(state["candidates"], "als", uniqueness=True), []
    deadly = sorted(f"{node_name(a)} = {node_name(b)}" for a, b in every_link.derived_links)
    for _ in range(trials):
        options = random_options(chance) | {
            "uniqueness": chance.random() < 0.7,
            "extra_links": [random_chain(every_link, chance) for _ in range(chance.randint(0, 4))]}
        seed = ends = random_seed(every_link, chance)
        if options["uniqueness"] and deadly and "digits" not in options and chance.random() < 0.4:
            seed = ends = chance.choice(deadly)
        elif chance.random() < 0.5:
            seed = random_chain(every_link, chance)
            ends = f"{seed.split()[0]} = {seed.split()[-1]}"
        shown = {"limit": 3, "notation": chance.choice(["eureka", "gem"])}
        reply = service.ask("/v1/gem", state, seed=seed, **shown, **options)
        assert Model(state["candidates"], **options).mark(ends) == {
            "false_parity": reply["false_parity"],
            "grades": grades_of(reply),
            "groups": groups_of(reply),
            "tell_tales": tell_tales_of(reply),
        }, (seed, options)
        check_deductions(service, state, reply)
        again = service.post("/v1/gem", reply["post"]).json
        assert again | {"state": None} == reply | {"state": None}, reply["post"]
        steps += reply["deductions"]
    return steps


@pytest.mark.parametrize("grid, label", [(RECTANGLES, "=UR("), (GRAVE, "=BUG")], ids=["ur", "bug"])
def test_own_links_and_deadly_patterns_agree_with_the_model(service, grid, label):
    steps = compare_with_model(service, after_basics(service, grid), random.Random(1), trials=12)
    assert any(label in step["notation"] and step["assumes_unique"] for step in steps)
    assert service.metric("gemoku_rejected_steps_total") == 0


def test_uniqueness_adds_nothing_where_there_are_many_solutions(service):
    state = after_basics(service, RECTANGLES)
    seed = service.ask("/v1/gem/seeds", state, uniqueness=True)["seeds"][0]
    loose = state | {"givens": "." * 81}
    plain, marked, unsure = (
        service.ask("/v1/gem", grid, seed=seed["notation"], uniqueness=uniqueness)
        for grid, uniqueness in ((state, False), (state, True), (loose, True)))
    assert marked["grades"] != plain["grades"] == unsure["grades"]
    assert "uniqueness" not in unsure["post"]


# ---- Writing it down ----

def test_the_gem_notation_is_birds_own(service, second):
    first = service.ask("/v1/gem", BIRD, simplify="basics", seed=BIRD_SEED, digits=[2],
                        notation="gem")
    assert first["deductions"][0]["notation"] == (
        '(2,)r6c13 = (2:)r56c2 - (2†)r7c2 = (2‡)r7c5 - (2.)r4c5 = (2")r4c7 => r6c57 <> 2')
    reply = service.ask("/v1/gem", second, seed=BIRD_SEED, links="simple", notation="gem")
    assert "(1:-2†)r5c9 = (2‡)r4c7 - (2†)r4c5 = (2‡)r7c5 - (2†=1‡)r7c2" in reply["post"]


def test_a_member_of_a_true_group_is_not_shown_as_true(service):
    state = after_basics(service, TRUE_GROUP)
    reply = service.ask("/v1/gem", state, seed="(1)r5c9 = (1)r89c9")
    true_groups = [read_node(name) for name, grade in groups_of(reply).items() if grade == "true"]
    assert true_groups and "°" in reply["text"]
    assert reply["text"].count("*") == list(grades_of(reply).values()).count("true")
    assert service.ask("/v1/gem/review", reply["post"])["complete"]


def test_the_request_comes_before_the_post(service, second):
    post = service.ask("/v1/gem", second, seed=BIRD_SEED, links="als", digits=[1, 2])["post"]
    assert post.startswith(f"GEM seed: {BIRD_SEED}\nGEM options: links=als digits=1,2\n\n+--")
    expected = service.ask("/v1/gem", second, seed=BIRD_SEED, links="groups", digits=[1, 2])
    quoted = f"Look at this:\r\n[code]{post}[/code]".replace("\n", "\r\n")
    assert service.ask("/v1/gem", quoted, links="groups")["post"] == expected["post"]


@pytest.mark.parametrize("old, new, word", [
    ("links=groups", "links=all", "links=all"),
    ("links=groups", "colour=red", "colour=red"),
    ("GEM options", f"GEM seed: {BIRD_SEED}\nGEM options", "one post at a time"),
])
def test_a_spoilt_header_is_named(service, second, old, new, word):
    post = service.ask("/v1/gem", second, seed=BIRD_SEED)["post"]
    assert_problem(service.post("/v1/gem", post.replace(old, new)), 400, "bad-option", word)
