import pytest

from tests.rooms.harness import MemorySite


@pytest.fixture
def site():
    return MemorySite()
