"""Arguments as people post them, and steps as the forum writes them."""

import json
import re

import pytest

from harness import BIRD, BIRD_SEED, assert_problem, run_command

ONE_STEP = "12....7....7.8...6........1.3....9....5.6...29...42.1.3..6......76.2..98.....5..."
FINISH = "(4=5)r2c1 - (5)r2c2 = (5)r7c2 - (5=4)r7c9 - (4)r4c9 = (4)r4c3 => r13c3 <> 4"
X_CHAIN = "(2)r7c5 = (2)r7c2 - (2)r56c2 = (2)r6c13 => r6c5 <> 2"


def verdict_on(service, text, grid=BIRD, simplify="basics"):
    return service.ask("/v1/verify", grid, chain=text, simplify=simplify)


def gone(verdict):
    return {f"({each['digit']}){each['cell']}" for each in verdict["eliminations"]}


@pytest.mark.parametrize("text", [
    "-2[G5]+2[G2]-2[E2|F2]\n+2[F1|F3]",
    "-2[G5]+2[G2]\n-2[E2|F2]+2[F1|F3]",
    "2r7c5=2r7c2\n-2r56c2=2r6c13",
    "2r7c5=2r7c2-2r56c2\n=2r6c13",
    "(2)r7c5 ===== (2)r7c2 ------ (2)r56c2 === (2)r6c13 ====> r6c5 <> 2",
    "(r7c5)=2=(r7c2)-2-(r56c2)=2=(r6c13) => (r6c5)<>2",
    "(2)r7c5 = (2)r7c2 - (2)r5c2 & r6c2 = (2)r6c1&3 => -2(r6c5)",
    "r7c5=2 => r6c5<>2\nr7c2=2 => r56c2<>2 => r6c13=2 => r6c5<>2",
    "r7c5=2 -> r6c5<>2\nr7c2=2 -> r56c2<>2 ->\nr6c13=2 -> r6c5<>2",
    "(2)r7c5 - (2)r6c5\n(2)r7c2 - (2)r56c2 = (2)r6c13",
    X_CHAIN + " - Picture",
    X_CHAIN + ", which helps",
])
def test_an_argument_is_read_as_it_was_meant(service, text):
    verdict = verdict_on(service, text)
    assert verdict["valid"], verdict["fault"]
    assert "(2)r6c5" in gone(verdict)


@pytest.mark.parametrize("text, line", [
    ("-2[G5]+2[G2]-2[E2|F2]\n+2[D7]", 2),
    ("-2[G5]+2[G2]\n-1[F4]+1[F5]", 1),
    ("r7c5=2 => r6c5<>2\nr7c2=2 => r6c1=2 => r6c5<>2", 2),
    (f"Basics first.\n\n{X_CHAIN}, r1c1 <> 2", 3),
])
def test_a_broken_argument_is_refused_at_its_line(service, text, line):
    verdict = verdict_on(service, text)
    assert not verdict["valid"] and verdict["fault"]["line"] == line, verdict["fault"]


def position(cells=(), places=()):
    """An empty grid with all its candidates, but for these cells' digits and digits' places."""
    candidates = [list(range(1, 10)) for _ in range(81)]
    for cell, digits in cells:
        candidates[cell] = list(digits)
    for digit, house, kept in places:
        for cell in set(house) - set(kept):
            candidates[cell].remove(digit)
    return {"givens": "." * 81, "candidates": candidates}


X_WING = position(places=[(5, range(9, 18), (11, 16)), (5, range(54, 63), (56, 61))])
PAIR = position([(37, (1, 7)), (43, (1, 7))])
ODDAGON = position([(0, (1, 2)), (4, (1, 2)), (31, (1, 2)), (39, (1, 2, 3)), (36, (1, 2, 4)),
                    (44, (3, 4))])


@pytest.mark.parametrize("grid, text", [
    (X_WING, "x-wing-in-rows: n5{r2 r7}{c3 c8} ==> r1c3≠5, r9c8≠5"),
    (PAIR, "naked-pairs-in-a-row: r5{c2 c8}{n1 n7} ==> r5c9≠7, r5c3≠1"),
    (ODDAGON, "Oddagon (12)r1c15,r4c5,r5c14 with two guardians\n"
              "(3)r5c4 == (4)r5c1 - (4=3)r5c9 => r5c2 <> 3"),
    (ODDAGON, "Bivalue oddagon (12)r1c15,r4c5,r5c14\n(3)r5c4\n(4)r5c1 - (4=3)r5c9\n=> -3 r5c2"),
], ids=lambda value: "")
def test_patterns_of_other_programs_are_judged(service, grid, text):
    verdict = verdict_on(service, text, grid, "none")
    assert verdict["valid"], verdict["fault"]
    wrong = re.sub(r"r\dc\d(?!.*=>)", "r8c7", text)
    assert not verdict_on(service, wrong, grid, "none")["valid"]


def test_sudokuwiki_names_a_rectangles_guardians(service):
    state = service.post("/v1/generate", {"technique": "ur-aic"}).json["puzzles"][0]["position"]
    step = service.ask("/v1/step", state, notation="sudokuwiki")["step"]
    corners = {each["cell"] for each in step["deadly_pattern"]}
    block = ("".join(sorted({"ABCDEFGHJ"[int(cell[1]) - 1] for cell in corners}))
             + "".join(sorted({cell[3] for cell in corners})))
    nodes, links = step["chains"][0]["nodes"], step["chains"][0]["links"]
    guardian = next(i for i, link in enumerate(links) if "pattern" in link) + 1
    terms = re.findall(r"[-+]\d\[.*?\]", step["notation"])
    terms[guardian] = f"+{nodes[guardian]['digit']}(UR[{block}])"
    verdict = verdict_on(service, "".join(terms), state, "none")
    assert verdict["valid"] and verdict["assumes_unique"], verdict["fault"]


def test_naming_the_whole_grid_is_no_argument(service):
    for name in ("Naked Pair", "MSLS", "3D Medusa"):
        fault = verdict_on(service, f"{name}: r123456789c123456789 => r1c1 = 7")["fault"]
        assert "no argument" in fault["detail"]


@pytest.mark.parametrize("ending", ["; stte", "\n\nstte", " (singles to the end)", " btte"])
def test_a_claim_to_finish_is_checked(service, ending):
    verdict = verdict_on(service, FINISH + ending, ONE_STEP)
    assert (verdict["valid"], verdict["finishes"]) == (True, "singles")
    verdict = verdict_on(service, X_CHAIN + ending)
    assert (verdict["fault"]["code"], verdict["finishes"]) == ("bad-conclusion", "none")


def test_a_first_step_that_needs_the_basics_says_so(service):
    fault = verdict_on(service, FINISH, ONE_STEP, "none")["fault"]
    assert fault["holds_after"] in ("singles", "basics") and "does hold once" in fault["detail"]
    assert verdict_on(service, "(2)r7c5 = (2)r1c1", simplify="none")["fault"]["holds_after"] is None


def test_the_basics_between_steps_go_without_saying(service):
    path = service.ask("/v1/solve", BIRD, simplify="basics")
    basics = ("singles", "intersections", "subsets")
    text = "\n".join(step["notation"] for step in path["steps"] if step["family"] not in basics)
    verdict = verdict_on(service, text)
    assert verdict["valid"] and verdict["finishes"] != "none", verdict["fault"]


def test_a_fault_has_the_posts_own_number(service):
    text = f"1. {X_CHAIN}\n   {X_CHAIN}\n2. (2)r7c5 = (2)r1c1 => r1c5 <> 2"
    fault = verdict_on(service, text)["fault"]
    assert fault["detail"].startswith("Chain 2: ") and fault["line"] == 3


def test_a_long_post_is_checked(service):
    assert verdict_on(service, "A word or two.\n" * 20_000 + X_CHAIN)["valid"]
    assert_problem(service.post("/v1/verify", {"grid": BIRD, "chain": "x" * 2**20}), 413,
                   "too-large", "1024 KiB")


def test_shared_misjudged_chains_are_judged_rightly(service, shared):
    for line in (shared / "cases/misjudged-chains.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        verdict = verdict_on(service, case["chain"], case["grid"], "none")
        assert verdict["valid"] == case["valid"], case["name"]
        assert set(case["conclusions"]) <= gone(verdict), case["name"]


# ---- What we write ----

def test_eureka_names_all_of_a_set_and_a_deadly_pattern(service):
    state = position([(4, (2, 7, 9)), (22, (2, 9)), (0, (2, 7))])
    steps = service.ask("/v1/steps", state, techniques=["als-xz"])["steps"]
    assert any("(7=92)r13c5" in step["notation"] for step in steps)
    state = service.post("/v1/generate", {"technique": "ur-aic"}).json["puzzles"][0]["position"]
    step = service.ask("/v1/step", state)["step"]
    assert re.search(r" =UR\(\d\d\)r\d\dc\d\d= ", step["notation"])


def test_compact_drops_what_repeats(service):
    reply = service.ask("/v1/steps", BIRD, simplify="basics", notation="compact", limit=500)
    texts = [step["notation"] for step in reply["steps"]]
    assert "(2)r7c5 = r7c2 - r56c2 = r6c13 => -2 r6c5" in texts
    assert any(re.search(r"b\dp\d\d", text) for text in texts)


def second_example(service):
    state = service.ask("/v1/candidates", BIRD, simplify="basics")["state"]
    for cell in (49, 51):
        state["candidates"][cell].remove(2)
    return state


def test_birds_second_example_is_one_deduction_that_shows_its_pincer(service):
    first, *others = service.ask("/v1/gem", second_example(service), seed=BIRD_SEED,
                                 notation="gem")["deductions"]
    assert first["notation"].endswith('(1.)r7c8 = (1")r5c8 => r5c8 = 1, r5c9,r7c8 <> 1')
    assert not any(gone(step) <= gone(first) for step in others)


def test_no_chain_takes_a_node_twice_in_the_same_sense(service):
    grid = "...4.6.8.....8.....983..5...4....3...158..4..7.....16....9...2..3...49......1..73"
    steps = service.ask("/v1/steps", grid, simplify="basics", techniques=["gem-chain"],
                        limit=500)["steps"]
    assert len(steps) > 10
    for step in steps:
        senses = [(i % 2, str(node)) for i, node in enumerate(step["chains"][0]["nodes"])]
        assert len(set(senses)) == len(senses), step["notation"]


def test_a_map_names_a_known_pattern_and_says_that_basics_wait(service):
    fresh = service.ask("/v1/gem", BIRD)
    assert fresh["basics_waiting"] and fresh["deductions"][0]["known_as"] == "claiming"
    assert "Claiming: " in fresh["post"] and "Basics are still waiting" in fresh["post"]
    assert not service.ask("/v1/gem", BIRD, simplify="basics")["basics_waiting"]


def test_what_the_next_round_settles_is_no_tell_tale(service):
    state = second_example(service)
    early = service.ask("/v1/gem", state, seed=BIRD_SEED, max_depth=1)["tell_tales"]
    assert early == [{"cell": "r6c2", "parity": 1}]  # it takes two causes, so only a net gets there


def test_a_seed_that_the_givens_never_allowed_is_mistyped(service):
    reply = service.post("/v1/gem", {"grid": BIRD, "seed": "(5)r7c2 = (5)r7c5"})
    assert_problem(reply, 422, "bad-seed", "mistyped")


def test_a_firework_whose_digit_is_missing_from_a_wing(service):
    grid = ".5..2..89...8......945...1.71....9......3......6....27.8...657......1...24..7..9."
    text = "Triple Fireworks: (237)r3c67,r8c7 => r2c89 <> 3, r8c7 <> 48"
    assert verdict_on(service, text, grid)["valid"]
    assert not verdict_on(service, text.replace("r2c89", "r1c7"), grid)["valid"]


def test_a_net_keeps_the_truths_of_its_deadly_pattern(service):
    grid = "9.....1...3.28.7.9...........3..78.1.8...6..5....924..7........24..7...6..5....4."
    reply = service.ask("/v1/gem", grid, simplify="basics", seed="(1)r6c2 = (1)r6c3", limit=30,
                        links="simple", branching=True, patterns=True, uniqueness=True)
    nets = [step["notation"] for step in reply["deductions"] if "Unique" in step["notation"]]
    assert nets and all(verdict_on(service, net, grid)["valid"] for net in nets)


def test_a_steps_second_chain_is_judged_beside_its_first_and_a_post_may_be_a_file(tmp_path):
    grid = "..1.3..2.....7.6...5.6.1...7...4..3...4..51.8.8...6.........8.2.3...7...5..4...9."
    post = tmp_path / "post.txt"
    for strategy in ("easiest", "helpful", "shortest"):
        post.write_text(
            run_command("solve", grid, "--strategy", strategy, "--notation", "brackets").stdout)
        assert run_command("verify", grid, "--chain", str(post)).stdout.startswith("Valid")
