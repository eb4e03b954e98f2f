"""One reader: no puzzle is lost or misread, and every way in gives the same."""

import base64
import gzip
import json
import random
import struct
import subprocess
import zlib

import pytest

from harness import BINARY, BIRD, EASY, PATIENCE, assert_problem, environment, run_command
from saved_forms import (MARKS, PLAYED, SAVED_AS, SOLUTION, TOKENS, boxed, compact, drawn, exchange,
                         framed, ipuz, marks, numbers, opensudoku, readable, rows, sheet, solo,
                         table)
from test_collections import answers, givens
from test_input import ROUTE, cases, coach, state_of

GAME = {"givens": EASY, "values": PLAYED, "candidates": MARKS}
MANY = "." * 27 + EASY[27:]


def zeros(cells):
    return cells.replace(".", "0")


def tokens(cells):
    return ["".join(map(str, digits)) or cell for cell, digits in zip(cells, marks(cells))]


def sukaku(cells):
    return "".join(digit if digit in token else "." for token in tokens(cells)
                   for digit in "123456789")


def on_command_line(body):
    """The givens of each puzzle, or its error's detail."""
    done = subprocess.run([BINARY, "candidates", "--json"], input=body, env=environment(),
                          capture_output=True, timeout=PATIENCE, check=False)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == any("detail" in reply for reply in replies)
    return [reply["detail"] if "detail" in reply else reply["state"]["givens"] for reply in replies]


# ---- Random collections ----

ON_A_LINE = [
    lambda cells: cells,
    zeros,
    lambda cells: cells.replace(".", "?"),
    lambda cells: f'#17 "{zeros(cells)}" ED=7.2/1.2/1.2',
    lambda cells: f"p7,{cells},hard",
    lambda cells: f":0000:x:{cells}:::",
    lambda cells: f"{cells}:1:",
    lambda cells: " ".join(rows(cells)),
    lambda cells: "https://example.com/play?puzzle=" + zeros(cells),
    lambda cells: "S9B" + "".join("0" + cell for cell in zeros(cells)),
    lambda cells: json.dumps({"id": 3, "puzzle": cells, "stars": 2}),
    lambda cells: json.dumps([cells]),
]
ON_SEVERAL_LINES = [
    compact, readable, framed, drawn, sheet, table, opensudoku,
    lambda cells: compact(zeros(cells)),
    lambda cells: "Grid 01\n" + compact(cells),
    lambda cells: sheet(cells).replace(",", "\t"),
    lambda cells: json.dumps({"board": list(map(list, rows(cells)))}, indent=1),
    lambda cells: "".join("{'" + "','".join(row) + "'},\n" for row in rows(cells)),
]
ONLY_WHOLE = [boxed, exchange, solo, ipuz, lambda cells: coach(givenDigits=zeros(cells))]


def damaged(rng, cells, write):
    """The puzzle with a cell mistyped or lost, with a blank of no known kind, or short of a row."""
    at, way = rng.randrange(10, 70), rng.randrange(4)
    if way == 0:
        return write(cells[:at] + "!" + cells[at + 1:]).replace("!", "ß")
    if way == 1:
        return write(cells[:-1])
    if way == 2 and write in (compact, readable, framed, drawn):
        return write(cells.replace(".", "q"))
    if write not in (compact, readable, framed, drawn, sheet, table):
        return write(cells[:-2])
    lines = write(cells).splitlines(keepends=True)
    del lines[rng.choice([i for i, line in enumerate(lines) if set(line) & set("123456789")])]
    return "".join(lines)


@pytest.fixture(scope="module")
def puzzles(service):
    reply = service.get("/v1/generate", count=60, key="one reader", symmetry="none")
    return [puzzle["givens"] for puzzle in reply.json["puzzles"]]


def random_collection(rng, puzzles):
    """Its text, and each puzzle's first line, last line and givens, or None if it is damaged."""
    forms = rng.choice([ON_A_LINE, ON_A_LINE + ON_SEVERAL_LINES + ONLY_WHOLE,
                        [rng.choice(ON_SEVERAL_LINES)]])
    text, expected = "", []
    for cells in rng.sample(puzzles, rng.randint(1, 12)):
        write = rng.choice(forms)
        is_damaged = write not in ONLY_WHOLE and rng.random() < 0.25
        piece = (damaged(rng, cells, write) if is_damaged else write(cells)).rstrip("\n") + "\n"
        first = text.count("\n") + 1
        text += piece + ("\n" * rng.randint(1, 2) if write not in ON_A_LINE else "")
        expected.append((first, first + piece.count("\n") - 1, None if is_damaged else cells))
    return text, expected


@pytest.mark.parametrize("seed", range(120))
def test_every_puzzle_comes_back_as_itself_or_as_one_error_on_its_own_line(service, puzzles, seed):
    rng = random.Random(seed)
    text, expected = random_collection(rng, puzzles)
    body = SAVED_AS[rng.choice(["as it is", "with a byte-order mark", "UTF-16", "CR"])](text)
    found = answers(service, body)
    assert len(found) == len(expected), (text, found)
    for (line, _, answer), (first, last, cells) in zip(found, expected):
        assert first <= line <= last, (text, found)
        assert answer == cells if cells else " " in answer, (text, found)
    printed = on_command_line(body)
    alone = service.post(ROUTE, body)
    if len(found) > 1:
        assert printed == [answer[2] for answer in found]
        assert_problem(alone, 400, alone.json["code"])
    else:
        assert printed == [alone.json.get("detail") or alone.json["state"]["givens"]]
        assert (printed == [expected[0][2]]) == (found[0][2] == expected[0][2])


@pytest.mark.parametrize("seed", range(40))
def test_grids_with_no_gap_between_them_survive_a_lost_row(service, puzzles, seed):
    rng = random.Random(seed)
    chosen = rng.sample(puzzles, rng.randint(2, 9))
    lines = "".join(map(compact, chosen)).splitlines(keepends=True)
    lost = rng.randrange(len(lines))
    found = givens(service, "".join(lines[:lost] + lines[lost + 1:]))
    assert len(found) == len(chosen) and " " in found[lost // 9]
    for index, (answer, cells) in enumerate(zip(found, chosen)):
        assert answer == cells or (" " in answer and abs(index - lost // 9) <= 1)


# ---- The shared cases ----

def test_shared_misread_files_are_read_rightly(service, shared):
    for case in cases(shared, "misread-files.jsonl"):
        body = base64.b64decode(case["base64"]) if "base64" in case else case["text"].encode()
        found = givens(service, body)
        if "refusal" in case and " " in found[0]:
            for detail in (*found, service.post(ROUTE, body).json["detail"]):
                assert any(word in detail.lower() for word in case["refusal"]), case["name"]
            assert len(found) == 1
            continue
        assert [None if " " in one else one for one in found] == case["givens"], case["name"]
        for field in {"values", "candidates"} & set(case):
            assert state_of(service, body)[field] == case[field], case["name"]


# ---- Forms ----

def hodoku_frame(cells):
    return drawn(cells, rule=":-------+-------+-------:", frame=[".-------.-------.-------."])


def todays_opensudoku(version):
    def fields(given, value, digits):
        mask = sum(1 << digit - 1 for digit in digits)
        extra = {2: [""], 4: [0], 5: [0, 3]}[version]
        return "".join(f"{field}|" for field in [zeros(value), mask, *extra, int(given == ".")])
    data = f"version: {version}&#10;" + "".join(map(fields, EASY, PLAYED, MARKS))
    return opensudoku(data).replace(" data=", " cells_data=")


@pytest.mark.parametrize("text", [
    "\n\n".join(map(hodoku_frame, [EASY, PLAYED, TOKENS])),
    f"At the start:\n{compact(EASY)}So far:\n{drawn(PLAYED)}My marks:\n{drawn(TOKENS)}Any hint?",
    f"{EASY}\n\n{drawn(TOKENS)}\nSolution: {SOLUTION}",
    f"{framed(EASY)}\n{EASY}\n\n{drawn(TOKENS)}",
    f"{drawn(TOKENS)}\nIt began as {EASY}",
    f"{EASY}\n:0000:x:+8+7{EASY[2:]}:813 622::",
    drawn(["+8", "+7"] + TOKENS[2:]),
    framed(EASY) + "I008\nI017\nE020178\nE1003678\n",
    *map(todays_opensudoku, [2, 4, 5]),
], ids=lambda text: "")
def test_a_game_is_read_whole_by_every_way_in(service, text):
    for way, save in SAVED_AS.items():
        assert state_of(service, save(text)) == GAME, way
        [line] = service.post("/v1/batch", save(text), techniques="full-house").lines
        assert line["state"] == GAME, way
    assert json.loads(run_command("candidates", "--json", input="Game\n" + text).stdout)[
        "state"] == GAME


def test_a_players_wrong_digit_is_still_the_same_game(service):
    for values in ("9" + EASY[1:], "78" + SOLUTION[2:]):
        state = state_of(service, compact(EASY) + "\n" + drawn(values))
        assert (state["givens"], state["values"]) == (EASY, values)


@pytest.mark.parametrize("gap", ["", " "])
def test_a_plus_marks_a_players_digit_in_a_frame(service, gap):
    cells = ["+8", "+7", ".", "+6"] + list(EASY[4:])
    state = state_of(service, framed(cells, gap))
    assert (state["givens"], state["values"]) == (EASY, "87.6" + EASY[4:])


@pytest.mark.parametrize("text", [
    f"Can you help with {EASY}?",
    sheet(EASY.replace(".", "?")),
    "char board[9][9] = {\n" + "".join("  {'" + "','".join(row) + "'},\n" for row in rows(EASY))
    + "};",
    "".join('{"' + '", "'.join(row) + '"},\n' for row in rows(EASY)),
    f"[{coach()}]({coach()})".replace("SC", "https://sudoku.coach/en/play/SC"),
    coach().replace("_", "\\_"),
    compact(EASY.replace(".", "_")).replace("_", "\\_"),
    drawn(EASY).replace(".", "&#183;").replace("|", "&#x7c;"),
    ",".join(tokens(EASY)) + "  " + SOLUTION,
    SOLUTION + "\t" + " ".join(tokens(EASY)),
    json.dumps({"id": 1, "puzzle": zeros(EASY), "solution": SOLUTION, "stars": 3, "seed": 7}),
    f'<?xml version="1.0"?>\n<daily>\n<day>17</day>\n<sudoku cells="{EASY}"/>\n</daily>',
    f"Solution:\n{compact(SOLUTION)}Puzzle:\n{compact(EASY)}",
    json.dumps([EASY, SOLUTION]),
    json.dumps({"board": EASY, "difficulty": "hard", "givens": 24}),
    "".join("[" + "][".join(row.replace(".", " ")) + "]\n" for row in rows(EASY)),
    "".join(f"{{{', '.join(row)}}}, // row {n}\n" for n, row in enumerate(rows(zeros(EASY)))),
    'g = """' + compact(EASY) + '"""',
    f"<table><tr><td>1</td><td>{EASY}</td><td>7.2</td></tr></table>",
    f"{EASY},{SOLUTION[1:]}",
    f"My puzzle\n{EASY}\nTook 25 minutes",
], ids=lambda text: "")
def test_a_paste_is_one_puzzle_by_every_way_in(service, text):
    assert state_of(service, text)["givens"] == EASY
    assert givens(service, text) == on_command_line(text.encode()) == [EASY]


def test_tdokus_count_may_have_an_empty_solution_after_it(service):
    assert state_of(service, f"{MANY}:211:")["candidates"] == marks(MANY)


def test_in_a_list_each_line_stays_a_puzzle(service):
    assert givens(service, f"{EASY}\n{EASY}\n{PLAYED}\n") == [EASY, EASY, PLAYED]
    assert givens(service, json.dumps([EASY, EASY, PLAYED], indent=1)) == [EASY, EASY, PLAYED]
    assert givens(service, f"Grid 01\n{compact(EASY)}Grid 02\n{compact(PLAYED)}") == [EASY, PLAYED]


@pytest.mark.parametrize("unread", [
    compact(BIRD.replace(".", " ")), BIRD.replace(".", " ") + "\n", BIRD.replace(".", "#") + "\n"])
def test_a_grid_whose_blanks_are_not_read_does_not_vanish(service, unread):
    first, error, last = givens(service, f"{framed(EASY)}\n{unread}\n{framed(MANY)}")
    assert (first, last) == (EASY, MANY) and "line 17" in error


def test_a_comment_is_no_puzzle_but_a_numbered_line_is(service):
    found = answers(service, f"# {BIRD}\n// {BIRD}\n#17 {EASY}\n# 18 {BIRD}\n")
    assert found == [(3, "17", EASY), (4, "18", BIRD)]


@pytest.mark.parametrize("write", [
    lambda items: json.dumps(items),
    lambda items: json.dumps(items, indent=2),
    lambda items: json.dumps([numbers(cells) for cells in items], indent=1),
    lambda items: json.dumps([{"givens": cells, "id": "a"} for cells in items]),
    lambda items: json.dumps([solo(cells) for cells in items]),
    lambda items: json.dumps({"grid": items}),
    lambda items: json.dumps({"easy": items[:1], "hard": items[1:]}, indent=1),
    lambda items: json.dumps({"puzzles": items[:1], "bonus": items[1:]}),
    lambda items: json.dumps([[items[0], SOLUTION], items[1:]]),
    lambda items: json.dumps({"grid": "\n".join(items)}),
    lambda items: json.dumps({"name": "Set 1", "puzzles": [{"puzzle": one} for one in items]}),
])
def test_the_advice_to_send_a_list_elsewhere_works(service, write):
    body = write([EASY, BIRD])
    assert_problem(service.post("/v1/step", body), 400, "bad-grid", "/v1/batch")
    assert givens(service, body) == on_command_line(body.encode()) == [EASY, BIRD]
    sheets = service.post("/v1/picture", body)
    assert sheets.status == 200 and b"<svg" in sheets.body


def test_a_list_is_a_sheets_grid(service):
    assert service.post("/v1/picture", {"grid": [EASY, BIRD], "per_page": 2}).body == service.post(
        "/v1/picture", f"{EASY}\n{BIRD}", per_page=2).body


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrap", [lambda items: items, lambda items: {"puzzles": items}])
def test_a_json_list_may_have_any_length(service, indent, wrap):
    items = [{"id": n, "puzzle": EASY} for n in range(900)]
    found = answers(service, json.dumps(wrap(items), indent=indent))
    assert [answer[1:] for answer in found] == [(str(n), EASY) for n in range(900)]


# ---- Refusals ----

def png():
    pixels = zlib.compress(random.Random(1).randbytes(3000))
    return b"\x89PNG\r\n\x1a\n" + struct.pack(">I", len(pixels)) + b"IDAT" + pixels


def square(side, blank=".", gap=" "):
    digits = [str(n) for n in range(1, side + 1)] if gap == "," else "123456789ABCDEFGHIJKLMNOP"
    return "".join(gap.join(digits[(row * 5 + column) % side] if (row + column) % 3 else blank
                            for column in range(side)) + "\n" for row in range(side))


@pytest.mark.parametrize("body, word", [
    (png(), "image"),
    (b"PK\3\4" + random.Random(2).randbytes(3000), "workbook"),
    (b"%PDF-1.7\n" + b"1 0 obj 0 0 612 792 0 0 0\n" * 50, "PDF"),
    (random.Random(3).randbytes(5000), "binary"),
    ('<?xml version="1.0"?>\n<rates>\n' + '<rate day="17">1.0934 1.0871 7 0 3</rate>\n' * 500
     + "</rates>", "XML"),
    ("<svg>\n" + '<path d="M 1 0 2 0 3 0 4 0\n' * 50 + "</svg>", "image"),
    (json.dumps([{"user": n, "born": 19700101} for n in range(50)], indent=1), "JSON"),
    ("".join(json.dumps({"user": n}) + "\n" for n in range(50)), "JSON"),
    (json.dumps({"game": {"rows": [[7] * 5] * 40}}, indent=1), "no grid"),
    ("Dear all,\nthe meeting is off.\n" * 300, "no grid"),
    (square(16), "16x16"), (square(16, gap=""), "16x16"), (square(16, "", ","), "16x16"),
    (square(25), "25x25"), (square(12, "0", ","), "12x12"), (square(6), "6x6"),
    (square(16, gap="").replace("\n", ""), "16x16"),
    (ipuz(EASY, kind=["http://ipuz.org/sudoku#1", "http://example.com/antiknight#1"]), "variant"),
    (json.dumps({"id": 1, "puzzle": EASY, "cages": [[0, 1]]}), "variant"),
    (json.dumps({"id": 1, "puzzle": EASY, "type": "Killer Sudoku"}), "variant"),
    (json.dumps({"id": 1, "puzzle": EASY, "type": "X"}), "variant"),
    (json.dumps({"id": 1, "puzzle": EASY, "current": PLAYED}), "`current`"),
    (json.dumps({"id": 1, "board": SOLUTION, "unsolved": EASY}), "`unsolved`"),
    (f"4.02001E+78,{SOLUTION}", "'E'"),
    (f"{EASY[:20]},{SOLUTION}", "20 cells"),
    ("c".join(tokens(EASY)) + " " + SOLUTION, "not read"),
    (f"{EASY[1:]}\n{SOLUTION}\n", "80 cells"),
    (compact(EASY.replace(".", "q")) + "\n" + compact(SOLUTION), "'q'"),
    ("17.3.2024\n" + compact(EASY)[10:], "title or a date"),
    (compact("9" + EASY[:-1]) + EASY[-1] + "\n", "82nd cell"),
    ((compact(MANY) * 2)[10:], "multiple of nine"),
    ("".join(sukaku(EASY)[at:at + 81] + "\n" for at in range(0, 648, 81)), "sukaku"),
], ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "")
def test_a_file_that_is_not_read_gets_one_refusal_with_its_cause(service, body, word):
    body = body.encode() if isinstance(body, str) else body
    assert_problem(service.post(ROUTE, body), 400, "bad-grid", word)
    for [detail] in (givens(service, body), on_command_line(body)):
        assert word in detail


@pytest.mark.parametrize("body", [
    b"\n" + b"x\r" * 200_000, b"x\r" * 200_000, ("x\n" * 200_000).encode("utf-16"),
    f'["{EASY}"'.encode() + b",{}" * 200_000 + b"]",
], ids=["LF and CR", "CR", "UTF-16", "one line"])
def test_the_limit_of_a_batch_counts_what_the_reader_counts(service, body):
    reply = service.post("/v1/batch", gzip.compress(body), {"Content-Encoding": "gzip"})
    assert_problem(reply, 413, "too-large", "100000")


def test_the_line_of_a_rated_sukaku_names_it():
    pairs = "".join(str(digit) if digit == answer or (cell and digit == answer % 9 + 1) else "."
                    for cell, answer in enumerate(map(int, SOLUTION)) for digit in range(1, 10))
    line = run_command("rate", pairs).stdout
    assert line.split()[0] == pairs and line.split()[2] == "easy"
    assert run_command("rate", input=line).stdout.split()[:3] == line.split()[:3]
    assert run_command("rate", sukaku(EASY)).stdout.split()[0] == EASY
