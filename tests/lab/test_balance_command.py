import csv
import re
import socket
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pushluck
from pushluck.lab.balance import grid

GRID = "balance dice --rule sides=4 --vary target=10,20 --vary finish=equal-turns,immediate"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHLUCK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_grid_is_written_as_json_a_page_and_a_spreadsheet(run_json):
    variants = run_json(f"{GRID} --out report")["variants"]
    assert [(each["rules"]["target"], each["rules"]["finish"][0]) for each in variants] == [
        (10, "e"),
        (10, "i"),
        (20, "e"),
        (20, "i"),
    ]
    for each in variants:
        assert each["first"] == pushluck.solve("dice", each["rules"]).first

    with open("report/balance.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [float(row["rounds"]) for row in rows] == [each["rounds"] for each in variants]

    page = Path("report/balance.html").read_text("utf-8")
    assert not re.search(r'src=|url\(|href="(?!data:)', page)
    assert all(f"{each['first']:.1%}" in page for each in variants)
    plots = [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", page)]
    assert len(plots) == 3 + 2 * len(variants)


def test_the_table_names_a_rule_that_never_comes_into_play(run):
    words = run("balance", "dice", "--rule", "target=30").words
    assert re.search(r"Asleep: [^.]*level scores at the finish", words)


def test_an_interrupted_grid_goes_on_from_the_variants_done(run, monkeypatch, cache):
    measure, measured = grid.measure, []

    def interrupted(rules, *more):
        if rules.target == 20:
            raise KeyboardInterrupt
        return measure(rules, *more)

    def counted(rules, *more):
        measured.append(rules.target)
        return measure(rules, *more)

    monkeypatch.setattr(grid, "measure", interrupted)
    assert run(*GRID.split()).status == 130
    monkeypatch.setattr(grid, "measure", counted)
    resumed = run(*GRID.split())
    assert measured == [20, 20] and "2 of 4 are done" in resumed.err

    damaged = next((cache / "balance").iterdir())
    damaged.write_bytes(damaged.read_bytes().replace(b'"first": 0.', b'"first": 1.'))
    assert run(*GRID.split()).out == resumed.out and len(measured) == 3


def test_a_dask_cluster_gives_the_same_figures(run_json, monkeypatch, tmp_path):
    from distributed import LocalCluster

    here = run_json(GRID)
    monkeypatch.setenv("PUSHLUCK_CACHE", str(tmp_path / "another"))
    # Only the worker's process can measure now.
    monkeypatch.setattr("pushluck.dice.lab.balance._Walk", None)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=1, threads_per_worker=2, **options) as local:
        assert run_json(f"{GRID} --scheduler {local.scheduler_address}") == here


def test_a_scheduler_that_does_not_answer_gets_one_message(run, monkeypatch):
    monkeypatch.setattr(grid, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        result = run("balance", "dice", "--scheduler", address)
    assert result.status == 2 and f"No Dask scheduler answers at {address}" in result.err


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run("balance", "dice", "--scheduler", "unused")
    assert result.status == 2 and 'pip install ".[dask]"' in result.err


def test_an_impossible_corner_of_a_grid_is_skipped_with_the_reason(run_json):
    found = run_json("balance dice --rule target=5 --vary Dice=1,2,2 --vary bust=ones,DOUBLES")
    assert len(found["variants"]) == 3
    assert found["skipped"][0].startswith("dice=1 bust=doubles: One die can never")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--vary target", "Write --vary as NAME=V1,V2"),
        ("--players nobody", "no bot 'nobody'"),
        ("--players hold:500 --rule target=150 --rule dice=3 --rule sides=3", "almost never end"),
        ("--vary goal=5", "no house rule 'goal'"),
        ("--vary target=50,501", "from 2 to 500, not '501'"),
        ("--vary dice=1,2", "One die can never roll a double"),
        ("--rule dice=1", "One die can never roll a double"),
        ("--rule target=5 --vary target=6,7", "given twice"),
        (f"--vary target={','.join(map(str, range(2, 500)))} --vary dice=1,2,3", "1,494 rule sets"),
    ],
    ids=range(9),
)
def test_bad_input_gets_one_message(run, arguments, reason):
    result = run("balance", "dice", *arguments.split())
    assert (result.status, result.out) == (2, "") and reason in result.err


def test_a_grid_says_what_changed_from_the_published_rules(run, run_json):
    command = "balance dice --rule target=30 --vary finish=immediate,equal-turns"
    found = run_json(command)
    changed, baseline = found["variants"]
    assert found["baseline"] == 1 and baseline["changes"] == []
    assert changed["difference"]["first"] == changed["first"] - baseline["first"]
    is_fairer = abs(changed["first"] - 0.5) < abs(baseline["first"] - 0.5)
    assert changed["changes"][0] == (
        f"{'Fairer' if is_fairer else 'Less fair'}: the first player wins {changed['first']:.1%}, "
        f"not {baseline['first']:.1%}."
    )
    words = run(*command.split(), "--out", "out").words
    for text in (words, Path("out/balance.html").read_text("utf-8")):
        assert "(baseline)" in text and f"{changed['difference']['first']:+.1%}" in text
        assert all(sentence in text for sentence in changed["changes"])


def test_a_longer_game_and_a_rule_that_woke_are_named(run_json):
    found = run_json("balance dice --rule sides=3 --rule bust=ones --vary target=40,4")
    changes = " ".join(found["variants"][1]["changes"])
    assert "Shorter: " in changes and "Woke: level scores at the finish" in changes


def test_a_dash_is_explained(run):
    words = run(*["balance", "dice", "--rule", "target=2", "--rule", "finish=immediate"]).words
    assert "halfway wins - " in words and "A dash means" in words


def test_each_strength_has_its_own_figures(run_json):
    for players in ("perfect", "easy", "perfect"):
        [found] = run_json(f"balance dice --rule target=20 --players {players}")["variants"]
        exact = pushluck.compare("dice", players, players, {"target": 20})
        assert found["first"] == pytest.approx(exact.as_first)
