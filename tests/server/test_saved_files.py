"""Other programs' files, alone and as a batch of one."""

import json

import pytest

from harness import BIRD, EASY, assert_problem
from saved_forms import (CLIPBOARD, GAMES, MARKS, MOVES, PLAYED, PUZZLES, SAVED_AS, SDX, SOLUTION,
                         boxed, compact, exchange, exported, framed, ipuz, marks, numbers,
                         opensudoku, readable, solo, table)
from test_input import ROUTE, cases, coach, state_of

BOXES = [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]
MANY = "." * 27 + EASY[27:]


def batch_states(service, body):
    lines = service.post("/v1/batch", body, techniques="full-house").lines
    assert not [line for line in lines if "error" in line]
    return [line["state"] for line in lines]


@pytest.mark.parametrize("name", [*PUZZLES, *GAMES])
def test_a_file_gives_its_state_however_it_is_saved(service, name):
    values = PLAYED if name in GAMES else EASY
    state = {"givens": EASY, "values": values,
             "candidates": MARKS if name in GAMES and name != "SadMan" else marks(values)}
    for way, save in SAVED_AS.items():
        body = save({**PUZZLES, **GAMES}[name])
        assert state_of(service, body) == state, way
        assert batch_states(service, body) == [state], way


@pytest.mark.parametrize("way", SAVED_AS)
def test_shared_files_give_their_puzzles(service, shared, way):
    refused = {"f-puzzles": "f-puzzles", "sudokupad-fpuzzles": "SudokuPad",
               "sudokuwiki-162": "162 characters"}
    for case in cases(shared, "saved-files.jsonl"):
        body = SAVED_AS[way](case["text"].replace("\r\n", "\n"))
        if case["name"] in refused:
            assert_problem(service.post(ROUTE, body), 400, "bad-grid", refused[case["name"]], "81")
            continue
        states = batch_states(service, body)
        assert [state["givens"] for state in states] == case["givens"], case["name"]
        if case["route"] == "grid":
            assert state_of(service, body) == states[0], case["name"]
            for field in {"values", "candidates"} & set(case):
                assert states[0][field] == case[field], case["name"]


def test_a_number_after_the_cells_is_a_count_only_if_there_are_many_solutions(service):
    assert state_of(service, f"{MANY}:211")["candidates"] == marks(MANY)
    assert state_of(service, f"{MANY}:100000")["candidates"] == marks(MANY)
    assert state_of(service, f"{MANY}:211 611")["candidates"][0] == [1, 4, 5, 8, 9]
    assert state_of(service, f"{EASY}:211")["candidates"] == marks(EASY, {0: 2})


@pytest.mark.parametrize("regions", [
    None, BOXES, "".join(str(box + 1) for box in BOXES),
    [[cell for cell in range(81) if BOXES[cell] == box] for box in range(9)]])
def test_sudoku_coach_may_spell_out_the_boxes(service, regions):
    assert state_of(service, coach(regions=regions))["givens"] == EASY


def test_a_page_may_use_tables_for_its_layout(service):
    page = "<table>" + "<tr><td></td><td>&nbsp;</td></tr>" * 50 + f"<tr><td>\n{EASY}\n</table>"
    assert state_of(service, page)["givens"] == EASY


@pytest.mark.parametrize("title", ["9x9:hard", "3x3#12", "https://f-puzzles.com/?id=abc", "E2024",
                                   "https://example.com/?s=a1b2", "Version: 3"])
def test_a_title_is_not_taken_for_a_form(service, title):
    assert state_of(service, f"{title}\n{compact(EASY)}")["givens"] == EASY


@pytest.mark.parametrize("text, words", [
    (coach(regions=[1, 0, 0, 0] + BOXES[4:]), ["`regions`", "variant"]),
    (coach(regions=[]), ["`regions`", "variant"]),
    (readable(EASY) + readable(SOLUTION[::-1]), ["2 puzzles"]),
    (compact(EASY[1:]) + "\n" + compact(SOLUTION), ["row 9 has 8"]),
    (CLIPBOARD.replace("|87.|..9|", "|87.|..8|"), ["puzzles"]),
    (CLIPBOARD.replace("|87.|", "|87|"), ["row 1 has 8", "line 17"]),
    (framed(EASY) + framed(BIRD), ["puzzles"]),
    (compact(BIRD) + "\n" + readable(EASY), ["2 puzzles"]),
    (MOVES + "I815\n", ["'I815'", "line 20"]),
    (MOVES + "I051\n", ["'I051'"]),
    (MOVES.replace("E02008", "E02o08"), ["'E02o08'"]),
    (MOVES + BIRD, ["2 puzzles"]),
    (SDX.replace("u8 ", ""), ["row 1 has 8"]),
    (f"[Puzzle]\n{compact(EASY)}[State]\n{compact(PLAYED.replace('9', '1', 1))}", ["r1c6"]),
    (f"[Puzzle]\n{compact(EASY)}[State]\n{compact(PLAYED)[10:]}", ["8 rows"]),
    (opensudoku(EASY, BIRD), ["several", "/v1/batch"]),
    (opensudoku(), ["no <game>"]),
    (opensudoku(EASY)[:-8], ["cut short"]),
    (opensudoku(exported(3).rsplit("|", 4)[0] + "|"), ["80 cells"]),
    (opensudoku(exported(9)), ["version 9"]),
    (opensudoku(exported(3).replace("8|0|1|", "8|512|1|", 1)), ["r1c1"]),
    (f'<!DOCTYPE opensudoku [<!ENTITY a "{EASY}">]><opensudoku><game data="&a;"/></opensudoku>',
     ["undefined entity"]),
    (ipuz(EASY, kind=["http://ipuz.org/sudoku/diagonalsudoku#1"]), ["diagonalsudoku"]),
    (ipuz(EASY, kind=["http://ipuz.org/crossword#1"]), ["crossword"]),
    (ipuz(EASY, zones=[{"cells": [[1, 1]]}]), ["`zones`"]),
    (ipuz(EASY, cages=[{"cells": [[1, 1]]}]), ["`cages`"]),
    (ipuz(EASY, boxes=False), ["`boxes`"]),
    (ipuz(EASY, puzzle=numbers(EASY)[:6]), ["6 rows"]),
    (ipuz(EASY, saved=numbers(SOLUTION[::-1])), ["r1c6", "`saved`"]),
    (table(EASY).replace("<td></td>", "", 1), ["row 1 has 8", "line 2"]),
    (table(EASY).replace("9", "q", 1), ["'q'", "row 1"]),
    (("<table>" + "<tr><td>0<td>0<td>0" * 3 + "</table>") * 9, ["a table for each box"]),
    (boxed(EASY).replace("|   8   |", "|  8    |"), ["row 5"]),
    (str(numbers(EASY)).replace("0", "nil").replace("nil, ", "", 1), ["row 1 has 8"]),
    (exchange(EASY)[:-1], ["Sudoku Exchange", "79 cells"]),
    (exchange(EASY) + "z", ["Sudoku Exchange", "'z'"]),
    (solo(EASY)[:-1], ["Solo", "80 cells"]),
    (solo(EASY).replace(":", "x:"), ["Sudoku X"]),
    (solo(EASY).replace(":", "k:") + ",a_b", ["Killer"]),
    (solo(EASY).replace("3x3", "9j") + ",a_b", ["Jigsaw"]),
    ("https://example.com/solo.html#3x3db%23529619", ["seed"]),
    ("2x3:a1_2c3d", ["2x3"]),
    ("https://f-puzzles.com/?load=N4Ig" + "zgl" * 80, ["f-puzzles", "81 characters"]),
    (json.dumps({"size": 9, "grid": [[{}] * 9] * 9}), ["f-puzzles", "81 characters"]),
    ("https://sudokupad.app/abc123", ["SudokuPad", "81 characters"]),
    ("https://www.sudokuwiki.org/sudoku.htm?bd=" + "g1b2" * 40 + "0h", ["no header", "81 char"]),
    ("data=N4Xq" + "zqw" * 80, ["known form"]),
], ids=lambda value: "" if isinstance(value, str) else " ".join(value))
def test_a_bad_file_is_refused_with_its_cause(service, text, words):
    assert_problem(service.post(ROUTE, text), 400, "bad-grid", *words)
