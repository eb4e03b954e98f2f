"""Grids as people bring them, over HTTP. The C tests cover the text forms in more depth."""

import base64
import json
import re
import zlib
from urllib.parse import quote

import pytest

from harness import BIRD, BIRD_SEED, EASY, ROOT, assert_problem

ROUTE = "/v1/candidates"
ROWS = [EASY[start:start + 9] for start in range(0, 81, 9)]
NUMBERS = [int(cell) for cell in EASY.replace(".", "0")]
NESTED = [NUMBERS[start:start + 9] for start in range(0, 81, 9)]
EXAMPLES = re.findall(r"```(?:text|json)\n(.*?)```",
                      (ROOT / "docs/input.md").read_text(encoding="utf-8"), re.DOTALL)

SAVED_AS = {
    "as it is": str.encode,
    "with a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank rows": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "a title and a remark": lambda text: f"No. 12, 17.3.2024\n{text}\nTook 25 minutes".encode(),
    "forum tags": lambda text: f"[code]{text}[/code]".encode(),
    "a fence": lambda text: f"```\n{text}\n```".encode(),
    "no-break spaces": lambda text: f"Puzzle 1\n{text}".replace(" ", "\xa0").encode(),
    "a JSON member": lambda text: json.dumps({"grid": text}).encode(),
}


def state_of(service, body):
    reply = service.post(ROUTE, body)
    assert reply.status == 200, (reply.body, body)
    return reply.json["state"]


def cases(shared, name):
    lines = (shared / "cases" / name).read_text(encoding="utf-8").splitlines()
    assert lines
    return [json.loads(line) for line in lines]


def coach(**fields):
    data = json.dumps({"gridSize": 9, "givenDigits": EASY.replace(".", "0"), **fields})
    packed = base64.b32encode(zlib.compress(data.encode())).decode().rstrip("=")
    alphabets = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567",
                              "0123456789abcdefghijklmnopqrstuv")
    return "SCv7_32_" + packed.translate(alphabets)


@pytest.mark.parametrize("saved", SAVED_AS)
def test_every_example_in_the_manual_is_the_same_puzzle(service, saved):
    assert len(EXAMPLES) > 12
    for example in EXAMPLES:
        assert state_of(service, SAVED_AS[saved](example))["givens"] == EASY, example


@pytest.mark.parametrize("saved", SAVED_AS)
def test_shared_samples_load_as_their_state(service, shared, saved):
    for case in cases(shared, "input.jsonl"):
        text = (shared / "cases" / case["file"]).read_text(encoding="utf-8-sig")
        assert state_of(service, SAVED_AS[saved](text)) == case["state"], case["file"]


def test_shared_improper_grids_get_their_verdict(service, shared):
    for case in cases(shared, "improper.jsonl"):
        reply = service.post("/v1/solve", {"grid": case["grid"]}).json
        assert reply.get("solutions", reply.get("code")) == case["expect"], case["name"]


@pytest.mark.parametrize("grid", [
    NUMBERS,
    [number or None for number in NUMBERS],
    [number or -1 for number in NUMBERS],
    [float(number) for number in NUMBERS],
    [[str(number or "") for number in row] for row in NESTED],
    [" ".join(row).replace(".", "·").replace("9", "９") for row in ROWS],
    [row.replace(".", " ") for row in ROWS],
    {"board": NESTED, "difficulty": "easy"},
    {"puzzle": EASY},
    {"givens": NESTED, "values": None, "candidates": [None] * 81},
    json.dumps(NESTED),
    repr(ROWS),
    repr([[number or None for number in row] for row in NESTED]),
    "https://sudoku.coach/en/play/" + coach().upper(),
    "https://example.com/?grid=" + quote("\n".join(" ".join(row) for row in ROWS)),
], ids=lambda grid: str(grid)[:30])
def test_a_grid_is_read_in_any_shape(service, grid):
    assert state_of(service, {"grid": grid})["givens"] == EASY


@pytest.mark.parametrize("before, after", [("", ","), ("", ",,,"), (",,", "")])
def test_spare_columns_of_a_sheet_are_dropped(service, before, after):
    sheet = "\n".join(before + ",".join(row).replace(".", "") + after for row in ROWS)
    assert state_of(service, sheet)["givens"] == EASY


def test_a_sheet_that_could_be_two_puzzles_is_refused(service):
    sheet = "\n".join("," + ",".join(row[1:]).replace(".", "") + "," for row in ROWS)
    assert_problem(service.post(ROUTE, sheet), 400, "bad-grid", "10 fields")


def test_sudoku_coach_keeps_digits_and_marks(service):
    marks = "-".join(["0", str(1 << 3 | 1 << 7)] + ["0"] * 79)
    state = state_of(service, coach(userDigits="6" + "0" * 80, userCellCandidates=marks))
    assert (state["givens"], state["values"]) == (EASY, "6" + EASY[1:])
    assert state["candidates"][:3] == [[], [3, 7], [2, 3, 7, 8]]


@pytest.mark.parametrize("grid, words", [
    (7, ["a number"]),
    (NUMBERS[1:], ["80 cells"]),
    (NESTED[1:], ["8 rows"]),
    (NESTED[:3] + [NESTED[3][1:], NESTED[4] + [0]] + NESTED[5:], ["row 4 has 8"]),
    ([0, True] + NUMBERS[2:], ["r1c2", "a boolean"]),
    ([10] + NUMBERS[1:], ["r1c1", "10"]),
    ([1.5] + NUMBERS[1:], ["r1c1", "1.5"]),
    (["12"] + NUMBERS[1:], ["r1c1", "12"]),
    (["..é..9..5"] + ROWS[1:], ["'é'", "row 1"]),
    ([EASY, BIRD], ["/v1/batch"]),
    (f"{EASY}\n{BIRD}", ["/v1/batch"]),
    (f"{json.dumps(NESTED)}\n{json.dumps(NESTED)}", ["/v1/batch"]),
    (f"{json.dumps(NUMBERS)}\n{json.dumps(NUMBERS)}", ["/v1/batch"]),
    (f"{coach()}\n{BIRD}", ["/v1/batch"]),
    ({"givens": EASY[1:]}, ["`givens`", "80 cells"]),
    ({"givens": EASY, "values": EASY.replace("9", "8", 1)}, ["r1c6"]),
    ({"givens": EASY, "candidate": []}, ["`candidate`"]),
    ({"givens": EASY, "candidates": [[]] * 80}, ["80"]),
    ({"givens": EASY, "candidates": [[], [0]] + [[]] * 79}, ["r1c2"]),
    ({"board": NESTED, "simplify": "basics"}, ["`simplify`"]),
    ({"board": NESTED, "puzzle": BIRD}, ["both"]),
    (f'Title\n{{"givens": "{EASY}", "values": "6', ["broken JSON", "line 2"]),
    (f'{{grid: "{EASY}", marks: "ignore"}}', ["broken JSON"]),
    (coach(givenConstraints={"thermo": [[1, 2]]}), ["givenConstraints", "variant"]),
    (coach(gridSize=6), ["gridSize", "6"]),
    (coach(userCellCandidates="0-2"), ["userCellCandidates"]),
    (coach(padding=" " * 1000000), ["inflates"]),
    (coach()[:-20], ["cut short"]),
    (coach().replace("v7", "v8", 1), ["SCv8"]),
], ids=lambda value: str(value)[:30])
def test_a_bad_grid_is_refused_with_its_cause(service, grid, words):
    assert_problem(service.post(ROUTE, {"grid": grid}), 400, "bad-grid", *words)


def with_second_marks(marks):
    return {"grid": {"givens": EASY, "candidates": [[], marks] + [[]] * 79}}


@pytest.mark.parametrize("marks", [[3, 7], [7.0, 3], ["3", "7"], "73"], ids=str)
def test_marks_may_be_numbers_or_text(service, marks):
    assert service.post(ROUTE, with_second_marks(marks)).json["state"]["candidates"][1] == [3, 7]


@pytest.mark.parametrize("marks", [[10], [-3], [2**32 + 3], [3.5], [1e300], ["37"], ["x"], [""],
                                   [True], [None], [[3]], "3 7", "30", 3, {}], ids=str)
def test_a_mark_that_is_no_digit_is_refused(service, marks):
    assert_problem(service.post(ROUTE, with_second_marks(marks)), 400, "bad-grid", "r1c2")


@pytest.mark.parametrize("stray", [b"\x00", b"\x1b", b"\x81", b"\xed\xb3\x80", b"\xff", b"\\"])
def test_an_echoed_byte_stays_valid_json(service, stray):
    body = EASY[:11].encode() + stray + EASY[12:].encode()
    assert_problem(service.post(ROUTE, body), 400, "bad-grid", "stray character", "r2c3")


@pytest.mark.parametrize("route, grid, options", [
    (ROUTE, BIRD, {"simplify": "basics"}),
    (ROUTE, EASY, {"export": "hodoku"}),
    (ROUTE, {"givens": EASY, "values": "9" + EASY[1:]}, {}),
    (ROUTE, {"givens": EASY, "candidates": [[9]] + [[]] * 80}, {"export": "s9b"}),
    ("/v1/gem", BIRD, {"simplify": "basics", "seed": BIRD_SEED, "links": "als"}),
])
def test_written_text_reads_back(service, route, grid, options):
    reply = service.ask(route, grid, **options)
    state = state_of(service, reply["text"])
    assert state["values"] == reply["state"]["values"]
    assert state["candidates"] == reply["state"]["candidates"]
