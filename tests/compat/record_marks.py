"""Reviews of a player's marks, and GEM posts as the release wrote them."""

from releases import compact
from harness import BIRD, BIRD_SEED
from recorder import CHAIN, MAP_FACTS, OWN_LINK

REVIEW_FACTS = ("seed.kind", "seed.nodes", "options", "false_parity", "complete", "marks[].cell?",
                "marks[].cells?", "marks[].digit", "marks[].grade", "marks[].verdict")
PARS = {"r7c2": {"2": "par1"}, "r7c5": {"2": "par2"}}


def record_reviews(recorder):
    bird = recorder.s9b(BIRD, simplify="basics")
    group = {"digit": 2, "cells": ["r6c1", "r6c3"], "grade": "super1"}
    cases = {
        "no marks": {"grades": {}, "seed": BIRD_SEED},
        "two pars, and no seed": {"grades": PARS},
        "a group": {"grades": PARS, "groups": [group], "limit": 1, "walkthrough": True},
        "a mark that needs groups": {"grades": {**PARS, "r6c7": {"2": "victim"}},
                                     "links": "simple"},
        "a mark that nothing proves": {"grades": {**PARS, "r1c1": {"7": "victim"}}},
        "every marking option": {"grades": PARS, "links": "als", "branching": True,
                                 "patterns": True, "uniqueness": True, "digits": [2],
                                 "max_depth": 1, "extra_links": [OWN_LINK]}}
    for name, options in cases.items():
        reply = recorder.post(f"review of {name}", "gem/review", bird,
                              (*REVIEW_FACTS, "marks[].needs"), **options)
        back = recorder.post(f"saved review of {name}", "gem/review", reply.json["post"],
                             REVIEW_FACTS)
        assert back.json["options"] == reply.json["options"], name
    recorder.get("review in a URL", "gem/review", bird, REVIEW_FACTS, grades=PARS, digits=[2])
    recorder.post("review of an unknown grade", "gem/review", bird, grades={"r7c2": {"2": "par3"}})


def record_posts(recorder):
    """Each must give back the seed, the options and the marks of the map that it came from."""
    bird = recorder.s9b(BIRD, simplify="basics")

    def post_back(name, text, original, facts=()):
        again = recorder.post(f"saved post {name}", "gem", text, (*MAP_FACTS, "groups", *facts))
        assert all(again.json[key] == original[key] for key in ("seed", "grades", "groups")), name
        review = recorder.post(f"saved post {name}, reviewed", "gem/review", text, REVIEW_FACTS)
        assert review.json["marks"], name

    twos = {"seed": BIRD_SEED, "digits": [2]}
    for facts, options in (
            *(((), options) for options in (
                {}, {"seed": BIRD_SEED, "links": "simple"},
                {"seed": BIRD_SEED, "links": "als", "max_depth": 2, "digits": [1, 2, 4]},
                {"seed": BIRD_SEED, "branching": True}, {**twos, "patterns": True},
                {**twos, "uniqueness": True}, {**twos, "seed": "(2)r7c2"},
                {**twos, "seed": "(2)r7c2 - (2)r5c2"}, {**twos, "seed": CHAIN},
                {**twos, "seed": "(2)r6c13 = (2)r56c2"}, {**twos, "notation": "gem"},
                {**twos, "links": "simple", "extra_links": [OWN_LINK, CHAIN]})),
            *((["seed.notation"], {**twos, "notation": to}) for to in ("brackets", "sudokuwiki")),
            (["deductions"], {**twos, "limit": 0})):
        original = recorder.ask("gem", bird, **options)
        post_back(compact(options), original["post"], original, facts)

    original = recorder.ask("gem", bird, **twos)
    post = original["post"]
    post_back("with CRLF", post.replace("\n", "\r\n"), original)
    post_back("in a forum's message", f"Here is mine:\n\n[code]\n{post}[/code]\nThanks!", original)
    recorder.record("saved post as a bare body", "POST", "/v1/gem", MAP_FACTS, body=post)
    recorder.post("saved post under another option", "gem/review", post, REVIEW_FACTS,
                  links="simple")
    recorder.post("saved post as a grid", "candidates", post)
    recorder.post("saved post with a wrong grade in a chain", "verify", post, ["fault.code"],
                  chain="(2‡)r7c2 = (2†)r7c5")
    recorder.post("saved map with no head, reviewed", "gem/review", original["text"], REVIEW_FACTS,
                  digits=[2])
