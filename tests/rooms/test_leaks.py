"""No hidden card, seed or secret reaches anyone who may not see it."""

from random import Random

import pytest

import pushluck
from pushluck.cards.events import Deal, sorted_hand
from pushluck.cards.unseen import shown_cards
from tests.rooms.harness import refused

# These tell one room from another, and nothing about its cards.
OF_THE_ROOM = ("id", "created", "updated")


def of_the_game(room):
    return {key: value for key, value in room.items() if key not in OF_THE_ROOM}


def everything_told(player):
    with player.watching(since=0) as watch:
        return of_the_game(watch.room()), of_the_game(player.look(since=0)), player.record()


def random_game(seed):
    chance = Random(seed)
    rules = {"target": 200, "tens": 3, "rider": chance.choice(["required", "optional"])}
    match = pushluck.start("cards", rules, seed=seed)
    for _ in range(4 + seed):
        match.play(chance.choice(match.legal))
    return match.record


def with_other_hidden_cards(record, holders, chance):
    """The same game, except for the cards that these seats never put down."""
    events = record.events
    deals = [at for at, event in enumerate(events) if isinstance(event, Deal)]
    for start, end in zip(deals, [*deals[1:], len(events)], strict=True):
        steps = record.steps[start:end]
        undealt = list(steps[-1].after.undealt().elements())
        chance.shuffle(undealt)
        hands = list(events[start].hands)
        for seat in holders:
            shown = shown_cards(seat, steps)
            hands[seat] = sorted_hand(shown + [undealt.pop() for _ in range(3 - len(shown))])
        events[start] = Deal(tuple(hands), events[start].up)
    return record.with_events(events)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("viewer", "holders"), [(0, [1]), (1, [0]), (None, [0, 1])])
def test_games_that_differ_in_hidden_cards_look_the_same(site, seed, viewer, holders):
    record = random_game(seed)
    twin = with_other_hidden_cards(record, holders, Random(seed))
    assert twin.text() != record.text()
    told = []
    for each in (record, twin):
        players = site.friends("cards", record=each.text())
        told.append(everything_told(players[0].spectator if viewer is None else players[viewer]))
    assert told[0] == told[1]


def test_live_updates_and_refusals_are_the_same_too(site):
    told = []
    for hidden in ("3 3 10", "1 3 4"):
        first, second = site.friends("cards", record=f"game cards\ndeal 1 2 5 / {hidden} / 4")
        heard = []
        with first.watching() as watch:
            watch.room()
            for player, move in [(first, "play 2"), (second, "play 3"), (first, "go")]:
                probes = [first.send(probe).text for probe in ("play 10", "rider 10")]
                player.play(move)
                heard += [probes, of_the_game(watch.room())]
        told.append(heard)
    assert told[0] == told[1]


def test_hands_are_in_the_record_only_once_the_game_is_over(site):
    first, second = site.friends("cards", record="game cards\ndeal 1 2 5 / 3 3 10 / 4")
    assert "deal 1 2 5 / ? ? ? / 4" in first.record()
    assert "deal ? ? ? / 3 3 10 / 4" in second.record()
    assert "deal ? ? ? / ? ? ? / 4" in first.spectator.record()
    first.post("/resign")
    assert "deal 1 2 5 / 3 3 10 / 4" in first.spectator.record()


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_bots_file_is_never_run(site, tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text("open('ran', 'w').close()\ndef choose(view): ...")
    body = {"game": game, "first": "bot.py", "second": "human"}
    assert "no bot" in refused(site.http.post("/api/rooms", json=body), 422)
    assert not (tmp_path / "ran").exists()
