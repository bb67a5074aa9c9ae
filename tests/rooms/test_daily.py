"""Asking for one of Today's five."""

import pytest

from tests.rooms.harness import accepted, refused


def test_it_has_no_answer_in_it(site):
    told = accepted(site.http.get("/api/daily/dice?date=2027-01-01&number=3"))
    assert set(told) == {"position", "rules", "view"}
    assert told["position"] == {"game": "dice", "mine": 28, "theirs": 33, "seat": 0, "scrap": 23}


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("dice?date=2027-02-29&number=1", "Write a real date"),
        ("dice?date=2027-01-01&number=6", "at most 5"),
        ("dice?date=2027-01-01&number=0", "at least 1"),
        ("dice?number=1", "needs 'date'"),
        ("chess?date=2027-01-01&number=1", "There is no game"),
    ],
)
def test_a_bad_request_is_explained(site, query, error):
    assert error in refused(site.http.get(f"/api/daily/{query}"), 422)
