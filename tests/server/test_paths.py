"""Hints with a goal, short paths, posts and ratings, over HTTP."""

from collections import Counter

import pytest
from harness import BIRD, EASY, assert_problem

BASICS = {"singles", "intersections", "subsets"}


def beyond_basics(reply):
    return [step for step in reply["steps"] if step["family"] not in BASICS]


def test_a_player_without_pencil_marks_gets_to_the_end(service):
    grid, longest = BIRD, 0
    for _ in range(BIRD.count(".")):
        reply = service.ask("/v1/step", grid, marks="ignore", until="placement")
        assert reply["step"]["placements"]
        grid, longest = reply["after"], max(longest, len(reply["before"]))
    assert longest > 1
    assert service.ask("/v1/step", grid, until="placement")["status"] == "solved"


@pytest.mark.parametrize(
    "until, cause", [("r1c2", "given 6"), ("(6)r1c1", "no candidate"), ("row 4", "row 4")]
)
def test_a_bad_goal_is_refused_with_the_cause(service, until, cause):
    assert_problem(service.get("/v1/step", grid=BIRD, until=until), 400, "bad-option", cause)


def test_a_shortest_path_is_posted_and_reads_back(service):
    easiest = service.ask("/v1/solve", BIRD, strategy="easiest")
    path = service.ask("/v1/solve", BIRD, strategy="shortest")
    assert len(beyond_basics(path)) < len(beyond_basics(easiest))
    assert path["text"].endswith(("\nstte", "\nbtte"))
    verdict = service.ask("/v1/verify", BIRD, chain=path["text"])
    assert verdict["valid"], verdict["fault"]


def test_a_post_with_nets_reads_back(service):
    text = service.ask("/v1/solve", BIRD, strategy="gem")["text"]
    assert "GEM net:\n" in text
    verdict = service.ask("/v1/verify", BIRD, chain=text)
    assert verdict["valid"], verdict["fault"]


def test_max_difficulty_bounds_a_list(service):
    steps = service.ask("/v1/steps", BIRD, simplify="basics", max_difficulty=4.3)["steps"]
    assert steps and max(step["difficulty"] for step in steps) <= 4.3


def test_a_rating_counts_the_steps_of_the_path(service):
    rated, path = service.ask("/v1/rate", EASY), service.ask("/v1/solve", EASY)
    assert rated["rating"] == path["rating"]
    assert rated["solution"] == path["solution"]
    assert rated["rating"]["counts"] == Counter(step["technique"] for step in path["steps"])
    assert rated["rating"]["clues"] == 81 - EASY.count(".")


def test_a_skyscraper_is_preferred_to_a_net(service, shared):
    grid = (shared / "data" / "top1465.txt").read_text().splitlines()[810][:81]
    steps = beyond_basics(service.ask("/v1/solve", grid, strategy="gem"))
    assert [step["technique"] for step in steps] == ["skyscraper"]


def test_one_step_is_found_where_the_easiest_path_takes_many(service, shared):
    grid = (shared / "data" / "top1465.txt").read_text().splitlines()[1110][:81]
    assert len(beyond_basics(service.ask("/v1/solve", grid, strategy="shortest"))) == 1
