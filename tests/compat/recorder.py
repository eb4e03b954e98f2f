"""Asks a release's server, and keeps the exchanges and the shape of the replies."""

from urllib.parse import quote, urlencode

from releases import compact
from harness import EASY, query_value
from replies import FACTS, HEADERS, documents, facts_in, learn_shape, root_of, send

EXPERT = "1..5........2...6..86...7..2...4.6....8..9..2.9.1...3..6...219.91...6.7...7..4..."
HARD = ".....9..2....5..9.7.24.1...4...8.3..13..7..4..25........8....6..1.8....7.....61.9"
MANY = "." * 18 + EASY[18:]
CHAIN = "(2)r6c13 = r56c2 - r7c2 = r7c5 - r4c5 = r4c7"
GRID_ROUTES = ("step", "steps", "candidates", "solve", "rate", "gem", "gem/seeds", "links")
MAP_FACTS = ("seed.kind", "seed.nodes", "false_parity", "grades")
OWN_LINK = "(2)r7c5 = r7c2 - r56c2 = r6c13"
NOTATIONS = ("eureka", "brackets", "sudokuwiki")
FORMATS = ("pencil-marks", "hodoku", "s9b")


class Recorder:
    def __init__(self, server):
        self.server, self.exchanges, self.shape = server, [], {}

    def learn(self, request):
        reply = send(self.server, request)
        for document in documents(reply):
            learn_shape(self.shape, root_of(request, reply), document)
        return reply

    def ask(self, route, grid, **options):
        """Adds to the shape, but keeps no exchange."""
        body = compact({"grid": grid, **options})
        reply = self.learn({"method": "POST", "target": f"/v1/{route}", "body": body})
        assert reply.status == 200, reply.body
        return reply.json

    def record(self, name, method, target, facts=(), **request):
        assert all(exchange["name"] != name for exchange in self.exchanges), name
        request = {"method": method, "target": target, **request}
        reply = self.learn(request)
        self.exchanges.append({
            "name": name, "request": request, "status": reply.status,
            "headers": {key: reply.headers[key] for key in HEADERS if key in reply.headers},
            "facts": facts_in(reply, (*FACTS, *facts))})
        return reply

    def post(self, name, route, grid, facts=(), **options):
        return self.record(name, "POST", f"/v1/{route}", facts,
                           body=compact({"grid": grid, **options}))

    def get(self, name, route, grid, facts=(), **options):
        query = urlencode({key: query_value(value) for key, value in options.items()})
        return self.record(name, "GET", f"/v1/{route}?grid={quote(grid)}&{query}".rstrip("&"),
                           facts)

    def both_ways(self, cases):
        """Each case is a route, a grid, the facts to keep and the options."""
        for route, grid, facts, options in cases:
            self.post(f"{route} {compact(options)}", route, grid, facts, **options)
            self.get(f"{route} {compact(options)} in a URL", route, grid, facts, **options)

    def s9b(self, grid, **options):
        return self.ask("candidates", grid, export="s9b", **options)["text"]


def with_digit(grid, cell, digit):
    return f"{grid[:cell]}{digit}{grid[cell + 1:]}"
