"""Files of many puzzles, through /v1/batch."""

import json

import pytest

from harness import BIRD, EASY
from saved_forms import (GAMES, PUZZLES, SAVED_AS, SOLUTION, STATISTICS, boxed, compact, framed,
                         ipuz, opensudoku, readable, rows, sheet, table)

HOLLOW = EASY[:36] + "." * 9 + EASY[45:]
THREE = [EASY, HOLLOW, BIRD]


def answers(service, body):
    """The line, the id, and the givens or the error's detail, of each."""
    lines = service.post("/v1/batch", body, techniques="full-house").lines
    assert {line["total"] for line in lines} == {len(lines)}
    return [(line["line"], line["id"],
             line["error"]["detail"] if "error" in line else line["state"]["givens"])
            for line in lines]


def givens(service, body):
    return [answer[2] for answer in answers(service, body)]


@pytest.mark.parametrize("write", [
    compact, readable, framed, boxed, table, opensudoku,
    lambda cells: compact(cells) + "\n",
    lambda cells: compact(cells).replace("\n", "\n\n"),
    lambda cells: "\n".join(row + "\n" * (index % 3 == 2) for index, row in enumerate(rows(cells)))
    + "\n",
    lambda cells: sheet(cells) + "\n",
    lambda cells: sheet(cells).replace(",", "\t") + "\n",
    lambda cells: "A,B,C,D,E,F,G,H,I\n" + sheet(cells),
    lambda cells: "17.3.2024\n" + compact(cells) + "\n",
    lambda cells: "1 2 3 4 5 6 7 8 9\n" + compact(cells) + "\n",
    lambda cells: readable(cells) + STATISTICS,
    lambda cells: f"{cells}\n{STATISTICS}",
    lambda cells: ipuz(cells, 1) + "\n",
])
def test_a_run_of_one_form_gives_each_puzzle(service, write):
    for way, save in SAVED_AS.items():
        assert givens(service, save("".join(map(write, THREE)))) == THREE, way


def test_forms_may_be_mixed(service):
    forms = [*PUZZLES.values(), *GAMES.values()]
    text = "".join(f"{form}\n\n{compact(BIRD)}\n" for form in forms)
    assert givens(service, text) == [EASY, BIRD] * len(forms)


@pytest.mark.parametrize("text, places", [
    (f"Grid 01\n{compact(EASY)}Grid 02\n{compact(BIRD)}", [(2, "Grid 01"), (12, "Grid 02")]),
    (f"#AAnon\n#DMonday\n#LHard\n{compact(EASY)}\n{compact(BIRD)}", [(4, "Monday"), (14, None)]),
    (f"id,puzzle\n17,{EASY}\n\"é 18\",{BIRD},7.2\n", [(2, "17"), (3, "é 18")]),
    (f"sep=;\nSolution;Puzzle\n{SOLUTION};{EASY}\n;{BIRD}\n", [(3, None), (4, None)]),
    (f"{EASY} # first\n{BIRD} ED=7.2/1.2\n", [(1, "first"), (2, None)]),
    (f"Puzzle 1\n{EASY}\nSolution:\n{SOLUTION}\n{BIRD}\n", [(2, "Puzzle 1"), (5, None)]),
    (json.dumps({"id": 7, "puzzle": EASY}) + "\n" + ipuz(BIRD, 1, title="Two"),
     [(1, "7"), (2, "Two")]),
    (opensudoku(EASY, BIRD), [(4, None), (5, None)]),
])
def test_each_answer_has_its_line_and_label(service, text, places):
    for body in (text, text.replace("\n", "\r\n").encode("utf-16")):
        assert answers(service, body) == [(*places[0], EASY), (*places[1], BIRD)]


def test_a_list_still_answers_every_line_that_is_no_puzzle(service):
    lines = ["nonsense", EASY, "Not a puzzle", "123", "123456789", EASY[1:], '{"grid":', "x", BIRD,
             SOLUTION, SOLUTION, "-" * 20, "The end"]
    found = answers(service, "\n".join(lines))
    assert [answer[0] for answer in found] == list(range(1, len(lines) + 1))
    assert [answer[2] == line for answer, line in zip(found, lines)] == [
        line in (EASY, BIRD, SOLUTION) for line in lines]


@pytest.mark.parametrize("write", [readable, framed, lambda cells: compact(cells) + "\n"])
@pytest.mark.parametrize("copies", [0, 2])
def test_a_row_lost_or_doubled_spoils_only_its_own_grid(service, write, copies):
    lines = write(EASY).splitlines(keepends=True)
    broken = "".join(lines[:2] + lines[2:3] * copies + lines[3:])
    first, second, *rest = givens(service, write(BIRD) + broken + write(BIRD) + write(EASY))
    assert (first, rest) == (BIRD, [BIRD, EASY])
    assert f"{8 + copies} rows" in second


def test_games_before_a_fault_in_the_xml_are_answered(service):
    text = opensudoku(EASY, "<", BIRD) + BIRD
    found = answers(service, text)
    assert [answer[0] for answer in found] == [4, 5, 8]
    assert (found[0][2], found[2][2]) == (EASY, BIRD) and "broken XML" in found[1][2]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\r", "\r\r\n"])
def test_lines_are_counted_alike_inside_the_xml_and_after_it(service, line_end):
    text = (opensudoku(EASY, HOLLOW) + BIRD).replace("\n", line_end)
    assert answers(service, text) == [(4, None, EASY), (5, None, HOLLOW), (7, None, BIRD)]


def test_an_export_may_be_one_long_line(service):
    text = opensudoku(*[EASY] * 700).replace("\n", "")
    assert givens(service, text) == [EASY] * 700


def test_a_body_sent_as_one_json_string_is_read_or_says_so(service):
    assert givens(service, json.dumps(f"{EASY}\n{BIRD}\n")) == [EASY, BIRD]
    [detail] = givens(service, json.dumps(f"{EASY}\n" * 1000))
    assert "JSON string" in detail
