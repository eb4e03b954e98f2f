"""Today's binary answers what each release was asked, and opens what was saved with it."""

import json
import re
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from releases import each_release, each_row, read_exchanges, read_table
from replies import assert_facts, documents, holds, places, root_of, send, shape_faults


@cache
def shape_of(release):
    return dict(read_table(release / "shape.json"))


def assert_sound(service, root, document):
    """Any steps will do that agree with the solution, which is checked here against the rules."""
    steps = [step for place, step in places(root, document) if place == "step" and step]
    if not steps or document["solutions"] != "one":
        return
    givens = document["state"]["givens"]
    solution = service.ask("/v1/solve", givens)["solution"]
    houses = [*(range(9 * i, 9 * i + 9) for i in range(9)), *(range(i, 81, 9) for i in range(9)),
              *([27 * (i // 3) + 3 * (i % 3) + 9 * (j // 3) + j % 3 for j in range(9)]
                for i in range(9))]
    assert re.fullmatch(givens, solution)
    assert all({solution[cell] for cell in house} == set("123456789") for house in houses)

    def is_true(candidate):
        _, row, _, column = candidate["cell"]
        return solution[9 * int(row) + int(column) - 10] == str(candidate["digit"])

    for step in steps:
        assert step["placements"] or step["eliminations"]
        assert all(map(is_true, step["placements"])) and not any(map(is_true, step["eliminations"]))


def assert_made_as_asked(service, request, puzzles):
    """A key may give other puzzles than it did, but of the same kind."""
    asked = (json.loads(request["body"]) if "body" in request
             else dict(parse_qsl(urlsplit(request["target"]).query)))
    assert len(puzzles) == int(asked.get("count", 1))
    for puzzle in puzzles:
        judged = service.ask("/v1/puzzle", puzzle["givens"])
        assert judged["solution"] == puzzle["solution"]
        assert asked.get("symmetry", "half-turn") in [*judged["symmetries"], "none"]
        assert (float(asked.get("min_difficulty", 0)) <= puzzle["rating"]["difficulty"]
                <= float(asked.get("max_difficulty", "inf")))
        if "from" in asked:
            assert judged["canonical"] == service.ask("/v1/puzzle", asked["from"])["canonical"]
        if "technique" in asked:
            assert service.ask("/v1/step", puzzle["position"],
                               techniques=[asked["technique"]])["step"]


@each_row(read_exchanges, "exchanges.json")
def test_a_recorded_request_gets_the_same_answer(service, release, row):
    reply = send(service, row["request"])
    assert reply.status == row["status"], reply.body[:400]
    for name, value in row["headers"].items():
        assert set(value.split(", ")) <= set(reply.headers.get(name, "").split(", ")), name
    assert_facts(reply, row["facts"])
    root = root_of(row["request"], reply)
    for document in documents(reply):
        assert not shape_faults(shape_of(release), root, document)
        assert_sound(service, root, document)
        if root == "/v1/generate":
            assert_made_as_asked(service, row["request"], document["puzzles"])


@each_release
def test_every_technique_keeps_its_id_and_its_family(service, release):
    today = service.get("/v1/techniques").json["techniques"]
    families = {technique["id"]: technique["family"] for technique in today}
    for technique in read_table(release / "techniques.json"):
        assert families.get(technique["id"]) == technique["family"], technique["id"]


@each_release
def test_every_metric_keeps_its_name_and_its_type(service, release):
    today = service.get("/metrics").body.decode()
    for name, kind in read_table(release / "metrics.json"):
        assert f"# TYPE {name} {kind}\n" in today


@each_row(read_table, "page-links.json")
def test_the_service_takes_every_part_of_a_page_link(service, release, row):
    """What the page makes of these links is among the page's own tests."""
    assert service.get(row["link"]).headers["Content-Type"].startswith("text/html")
    link = dict(parse_qsl(urlsplit(row["link"]).query))

    def ask(path, *names):
        names = ("grid", "marks", "simplify", "techniques", "strategy", *names)
        reply = service.get(path, **{name: link[name] for name in names if name in link})
        assert reply.status == 200, reply.body
        return reply.json

    assert holds(row["state"], ask("/v1/candidates")["state"])
    if row["settings"]["view"] == "gem":
        marking = ("links", "branching", "patterns", "digits", "max_depth", "uniqueness",
                   "extra_links")
        assert ask("/v1/gem", "seed", *marking)["seed"]
    if "chain" in link:
        assert ask("/v1/verify", "chain")["valid"]
