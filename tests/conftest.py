import os

import pytest
from hypothesis import settings

from pushluck.catalog import GAMES
from tests.toss import TossGame

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_folders(tmp_path_factory):
    """No test, and no process that one starts, touches the user's own data or cache."""
    os.environ["PUSHLUCK_DATA"] = str(tmp_path_factory.mktemp("data"))
    os.environ["PUSHLUCK_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def toss_game(monkeypatch):
    """A third game, registered as any other is."""
    monkeypatch.setitem(GAMES, "toss", TossGame())
    return GAMES["toss"]
