"""The marking rules of docs/gem.md, written with plain sets for clarity and not for speed.

It shares nothing with the library, so the tests can compare the two on any position.
A candidate is (cell, digit), and a node is a frozenset of candidates.
"""

import re
from itertools import combinations, product

HOUSES = {
    **{f"r{n + 1}": {c for c in range(81) if c // 9 == n} for n in range(9)},
    **{f"c{n + 1}": {c for c in range(81) if c % 9 == n} for n in range(9)},
    **{f"b{n + 1}": {c for c in range(81) if c // 27 * 3 + c % 9 // 3 == n} for n in range(9)},
}
MINI_LINES = [
    HOUSES[box] & HOUSES[line] for box in HOUSES for line in HOUSES if box[0] == "b" != line[0]
]
GRADES = {
    (True, False): "par1",
    (False, True): "par2",
    (True, None): "super1",
    (None, True): "super2",
    (None, False): "sub1",
    (False, None): "sub2",
    (False, False): "victim",
    (True, True): "true",
    (None, None): "none",
}


def cell_name(cell):
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def node_name(node):
    """(2)r6c13 for a candidate or a group, else (2)r1c1,r2c2."""
    cells = sorted(cell for cell, _ in node)
    rows, columns = ("".join(sorted({cell_name(c)[i] for c in cells})) for i in (1, 3))
    in_a_line = len(rows) == 1 or len(columns) == 1
    where = f"r{rows}c{columns}" if in_a_line else ",".join(map(cell_name, cells))
    return f"({min(node)[1]}){where}"


def read_node(text):
    return frozenset(
        (int(row) * 9 + int(column) - 10, int(text[1]))
        for rows, columns in re.findall(r"r(\d+)c(\d+)", text)
        for row in rows
        for column in columns
    )


def is_group(node):
    cells = {cell for cell, _ in node}
    one_digit = len({digit for _, digit in node}) == 1
    return len(node) > 1 and one_digit and any(cells <= line for line in MINI_LINES)


def is_node(members):
    cells = {cell for cell, _ in members}
    one_digit = len({digit for _, digit in members}) == 1
    return one_digit and any(cells <= house for house in HOUSES.values())


def rectangle_guardians(candidates):
    for rows, columns in product(combinations(range(9), 2), repeat=2):
        if (rows[0] // 3 == rows[1] // 3) != (columns[0] // 3 == columns[1] // 3):
            cells = [row * 9 + column for row in rows for column in columns]
            shared = set.intersection(*(set(candidates[cell]) for cell in cells))
            for pair in combinations(shared, 2):
                yield frozenset((c, d) for c in cells for d in candidates[c] if d not in pair)


def grave_guardians(candidates):
    every = frozenset((cell, digit) for cell in range(81) for digit in candidates[cell])
    crowded = [cell for cell in range(81) if len(candidates[cell]) > 2]
    if sum(len(candidates[cell]) - 2 for cell in crowded) > 12:
        return []
    truths = {every & {(cell, digit) for cell in house}
              for house in HOUSES.values() for digit in range(1, 10)} - {frozenset()}
    found = [frozenset()]
    for cell in crowded:
        extras = list(combinations(candidates[cell], len(candidates[cell]) - 2))
        wider = (some | {(cell, digit) for digit in extra} for some in found for extra in extras)
        found = [some for some in wider if all(len(truth - some) >= 2 for truth in truths)]
    return [some for some in found if all(len(truth - some) == 2 for truth in truths)]


def ends_of(chain):
    """Of a chain whose nodes are all written apart, as in (2)r7c2 = (1)r7c2."""
    words = chain.split()
    return read_node(words[0]), read_node(words[-1])


def starts_of(seed):
    """Of a seed such as "(2)r7c2 = (2)r7c5": each parity's node, and whether it is true."""
    a, b = ends_of(seed)
    if " " not in seed:
        return (a, True), (a, False)
    return ((a, True), (b, True)) if seed.split()[1] == "=" else ((b, False), (a, False))


class Model:
    def __init__(self, candidates, links="groups", branching=False, digits=None, max_depth=None,
                 uniqueness=False, extra_links=()):
        self.candidates = {(cell, digit) for cell in range(81) for digit in candidates[cell]}
        self.digits = set(digits or range(1, 10))
        self.links, self.branching, self.max_depth = links, branching, max_depth
        truths = {cell_name(c): {(c, d) for d in candidates[c]} for c in range(81)}
        for name, cells in HOUSES.items():
            for digit in range(1, 10):
                truths[f"{digit}{name}"] = {(cell, digit) for cell in cells} & self.candidates
        self.seen = {candidate: set() for candidate in self.candidates}
        for truth in truths.values():
            for candidate in truth:
                self.seen[candidate] |= truth - {candidate}
        self.truths = {
            name: frozenset(truth)
            for name, truth in truths.items()
            if truth and {digit for _, digit in truth} <= self.digits
        }
        self.splits = set(self.find_splits())
        self.set_links = set(self.find_set_links(candidates)) if links == "als" else set()
        patterns = (rectangle_guardians, grave_guardians) if uniqueness else ()
        self.guardians = [guardians for find in patterns for guardians in find(candidates)
                          if self.is_marked(guardians)]
        self.derived_links = {link for ends in map(ends_of, extra_links)
                              for link in (ends, ends[::-1]) if self.is_marked(ends[0] | ends[1])}
        self.derived_links |= set(self.find_guardian_links())

    def is_marked(self, members):
        return {digit for _, digit in members} <= self.digits

    def find_guardian_links(self):
        for guardians in self.guardians:
            if len({digit for _, digit in guardians}) <= 2:
                for size in range(1, len(guardians)):
                    for side in map(frozenset, combinations(guardians, size)):
                        if is_node(side) and is_node(guardians - side):
                            yield side, guardians - side

    def may_be_side(self, node):
        return len(node) == 1 or (self.links != "simple" and is_group(node))

    def find_splits(self):
        for truth in self.truths.values():
            for size in range(max(1, len(truth) - 3), 4):
                for side in map(frozenset, combinations(truth, size)):
                    if self.may_be_side(side) and self.may_be_side(truth - side):
                        yield side, truth - side

    def find_set_links(self, candidates):
        for house in HOUSES.values():
            usable = [c for c in house if candidates[c] and set(candidates[c]) <= self.digits]
            for size in range(2, len(usable) + 1):
                for cells in combinations(usable, size):
                    digits = {digit for cell in cells for digit in candidates[cell]}
                    if len(digits) == size + 1:
                        sides = [frozenset({(c, d) for c in cells} & self.candidates)
                                 for d in digits]
                        yield from ((a, b) for a in sides for b in sides if a != b)

    def kills(self, node):
        return frozenset(set.intersection(*(self.seen[member] for member in node)))

    def wholes(self):
        return [*self.truths.values(), *(self.guardians if self.branching else ())]

    def follow(self, cause):
        links = [self.set_links, self.derived_links] + [self.splits] * (not self.branching)
        nodes = {other for kind in links for side, other in kind if side <= cause}
        if self.branching:
            rests = (truth - cause for truth in self.wholes() if truth & cause)
            nodes |= {rest for rest in rests if self.may_be_side(rest)}
        return nodes

    def mark_parity(self, start, value):
        """The true nodes, the killed candidates, and whether the parity is false."""
        true, killed, depth = set(), frozenset(), 0
        new, fresh = ({start}, [self.kills(start)]) if value else (set(), [start])
        causes = []
        while True:
            if self.branching:
                causes = fresh = [killed.union(*fresh)]
            else:
                causes += fresh
            wholes = [*self.wholes(), *true, *new]
            if any(whole <= cause for cause in causes for whole in wholes):
                return true, killed, True
            true, killed = true | new, killed.union(*fresh)
            new = set().union(*map(self.follow, fresh)) - true
            if not new or depth == self.max_depth:
                return true, killed, False
            fresh, depth = [self.kills(node) for node in new], depth + 1

    def mark(self, seed):
        starts = starts_of(seed)
        parities = [self.mark_parity(*start) for start in starts]
        return {
            "false_parity": next((n + 1 for n in range(2) if parities[n][2]), None),
            "grades": dict(self.grades(parities)),
            "groups": dict(self.groups(parities)),
            "tell_tales": set(() if self.branching else self.tell_tales(starts, parities)),
        }

    def grades(self, parities):
        for candidate in self.candidates:
            node = frozenset({candidate})
            values = tuple(
                True if node in true else False if candidate in killed else None
                for true, killed, _ in parities
            )
            yield node_name(node), GRADES[values] if candidate[1] in self.digits else "none"

    def groups(self, parities):
        graded = [
            {node for node in true if is_group(node) and not any(inner < node for inner in true)}
            for true, _, _ in parities
        ]
        for own, other in (0, 1), (1, 0):
            for node in graded[own]:
                grade = f"{'par' if node <= parities[other][1] else 'super'}{own + 1}"
                if min(node)[1] in self.digits:
                    yield node_name(node), "true" if node in graded[other] else grade

    def tell_tales(self, starts, parities):
        for parity, ((start, value), (true, killed, _)) in enumerate(zip(starts, parities), 1):
            causes = [*map(self.kills, true), *([] if value else [start])]
            settled = true.union(*map(self.follow, causes))
            for name, truth in self.truths.items():
                rest = truth - killed
                if rest != truth and len(rest) <= 1 and rest not in settled:
                    yield name, parity
