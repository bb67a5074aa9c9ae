"""The store, on SQLite and on PostgreSQL."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pushluck.rooms.errors import StoreError
from pushluck.rooms.store import Row, Write
from pushluck.rooms.tokens import hashed
from pushluck.rooms.validation import read_body
from pushluck.server.push import Subscription
from pushluck.server.store.database import writing
from pushluck.server.store.schema import metadata
from pushluck.server.store.store import Store
from tests.server.harness import Player, accepted, refused, running, running_command

SCHEMA_1 = Path(__file__).with_name("schema_1.sql")


@pytest.fixture
def store(database):
    with closing(Store(database)) as store:
        yield store


def row(room="a", version=0, seq=0, expires=None):
    return Row(room, version, seq, 1, 2**33, expires, '{"name": "Zoë 博"}')


def count_events(store):
    with store.engine.connect() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM events").scalar()


def test_the_migrations_make_the_schema(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_write_that_is_behind_is_refused_alone(store):
    store.commit([Write(row("a", seq=1), ["one"]), Write(row("b"))])
    store.commit([Write(row("a", 1, 3), ["two", "three"])])
    behind = Write(row("a", 1, 2), ["late"], rematch=Write(row("c", seq=1), ["deal"]))
    assert store.commit([Write(row("b", 1, 1), ["fine"]), behind]) == [True, False]
    assert store.load("a") == (row("a", 1, 3), ["one", "two", "three"])
    assert store.versions(["a", "b", "c"]) == {"a": 1, "b": 1}


def test_of_many_racing_writes_one_is_stored(store):
    store.commit([Write(row())])
    writes = [[Write(row("a", 1, 1), [str(racer)])] for racer in range(8)]
    with ThreadPoolExecutor(8) as pool:
        stored = [result for (result,) in pool.map(store.commit, writes)]
    assert stored.count(True) == 1
    assert store.load("a")[1] == [str(stored.index(True))]


def test_a_transaction_that_fails_leaves_no_trace(store):
    store.commit([Write(row(seq=1), ["one"])])
    with pytest.raises(StoreError):
        store.commit([Write(row("a", 1, 2), ["one again", "two"])])
    assert store.load("a") == (row(seq=1), ["one"])


def test_deleting_and_expiry_take_the_events_too(store):
    lifetimes = {"old": 99, "young": 101, "played": None, "unwanted": None}
    store.commit([Write(row(room, 0, 1, expires), ["one"]) for room, expires in lifetimes.items()])
    assert store.commit([Write(row("unwanted", 1, 1), delete=True)]) == [True]
    store.expire(now=100)
    assert set(store.versions(list(lifetimes))) == {"young", "played"}
    assert (store.load("old"), count_events(store)) == (None, 2)


def test_a_newer_schema_is_refused(store, database):
    with writing(store.engine) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreError, match="newer pushluck"):
        Store(database)


def test_what_is_not_a_database_is_refused_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Bo, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(str(letter))
    assert letter.read_text() == "Dear Bo, " * 100
    for url in ("mysql://ann:hunter2@/games", "sqlite://", "://hunter2"):
        with pytest.raises(StoreError, match="Give a file's path") as error:
            Store(url)
        assert "hunter2" not in str(error.value)
    with pytest.raises(StoreError, match="Cannot open") as error:
        Store(f"postgresql://ann:hunter2@/games?host={tmp_path}")
    assert "hunter2" not in str(error.value)


def test_a_database_of_schema_1_opens_whole(sqlite):
    with closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript(SCHEMA_1.read_text(encoding="utf-8"))
        assert connection.execute("SELECT count(*) FROM rooms").fetchone() == (4,)
    with running(sqlite) as site:
        finished = Player(site, "finishedaaaaaaaa", "ann").look()
        assert (finished["names"], finished["scores"]) == (["Zoë", "Easy bot"], [23, 7])
        assert (finished["winner"], finished["rematch"]) == (0, "rematchaaaaaaaaa")

        rematch = Player(site, finished["rematch"], "ann").look()
        assert (rematch["seat"], rematch["tally"], rematch["scores"]) == (1, [0, 1], [0, 5])
        assert (rematch["legal"], rematch["view"]["scrap"]) == (["roll", "stop"], 3)

        table = Player(site, "tableaaaaaaaaaaa", "bo")
        assert (table.look()["seq"], table.play("roll 11")["scores"]) == (6, [0, 22])

        guest = Player(site, "friendaaaaaaaaaa").join("welcome").look()
        assert (guest["view"]["hand"], guest["hints"]) == ([3, 3, 10], [True, False])

        held = {"id": table.room, "tokens": ["ann", "bo"], "played_on": False}
        accepted(site.http.post("/api/seats", json={"keep": [held]}))
        assert accepted(site.http.post("/api/seats", json={}))["rooms"] == [held]


def test_a_database_of_schema_2_opens_whole(sqlite):
    with closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript(SCHEMA_1.with_name("schema_2.sql").read_text(encoding="utf-8"))
    with running(sqlite) as site:
        site.http.cookies["pushluck_device"] = "0123456789abcdef" * 2
        (held,) = accepted(site.http.post("/api/seats", json={}))["rooms"]
        finished = Player(site, held["id"], held["tokens"][0]).look()
        assert (finished["names"], finished["seat"], finished["winner"]) == (["Ann", "Bo"], 0, 1)
        rematch = Player(site, finished["rematch"], held["tokens"][0]).look()
        assert (rematch["seat"], rematch["absent"], rematch["tally"]) == (1, [False, True], [1, 0])
        assert "has moved" in refused(Player(site, held["id"], "ann").request("GET"), 401)


def test_a_database_of_schema_3_opens_whole(sqlite):
    with closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript(SCHEMA_1.with_name("schema_3.sql").read_text(encoding="utf-8"))
    with running(sqlite) as site:
        assert Player(site, "friendaaaaaaaaaa", "bo").look()["scores"] == [10, 0]
        assert accepted(site.http.get("/api/alerts"))["key"].startswith("BImKzceVkU37R1KM")
        ((stored, language),) = site.store.subscriptions_of([hashed("bo")]).items()
        assert (read_body(Subscription, stored).endpoint, language) == (
            "http://127.0.0.1:9/bo",
            "en",
        )


def test_a_backup_made_during_play_can_be_served(sqlite, tmp_path):
    backup = tmp_path / "backup.sqlite"
    with running(sqlite) as site, closing(sqlite3.connect(sqlite)) as connection:
        first, _, _ = site.create()
        room = first.play("roll")
        connection.execute("VACUUM INTO ?", [str(backup)])
    with running(backup) as site:
        assert first.at(site).look() == room


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET details = '{' WHERE id = ?",
        "UPDATE rooms SET details = CAST(x'fffe' AS TEXT) WHERE id = ?",
        "UPDATE rooms SET seq = 'many' WHERE id = ?",
        "UPDATE events SET line = 'roll 9 9' WHERE room = ?",
        "UPDATE events SET line = 'undo' WHERE room = ?",
        "UPDATE events SET line = '' WHERE room = ?",
        "DELETE FROM events WHERE room = ?",
    ],
)
def test_a_damaged_room_fails_alone_and_says_so(sqlite, damage):
    with running(sqlite) as site:
        bad, good = (site.create(record="game dice\nroll 1 2")[0] for _ in range(2))
    with closing(sqlite3.connect(sqlite)) as connection, connection:
        connection.execute(damage, [bad.room])
    with running(sqlite) as site:
        wanted = [{"id": each.room, "token": each.token} for each in (bad, good)]
        told = accepted(site.http.post("/api/summaries", json={"rooms": wanted}))
        assert [room and room["id"] for room in told["rooms"]] == [None, good.room]
        assert told["damaged"] == [bad.room]
        assert "damaged" in refused(bad.at(site).request("GET"), 500)


def test_secrets_are_in_neither_the_database_nor_the_log(sqlite):
    with running_command("--database", sqlite) as site:
        host, guest, made = site.create("cards", "human", "friend")
        guest = guest.join(made["invite"])
        unused = accepted(host.post("/invites", seat=0))["invite"]
        refused(guest.send("go"), 403)
        with guest.watching() as watch:
            watch.room()
        site.process.terminate()
        printed = site.process.stdout.read()
    with closing(sqlite3.connect(sqlite)) as connection:
        stored = "\n".join(connection.iterdump())
    assert "Ctrl+C" in printed
    assert host.room in stored
    assert "seed" not in stored
    for secret in (host.token, guest.token, made["invite"], unused):
        assert len(bytes.fromhex(secret)) == 16
        assert secret not in stored + printed
