"""Records of three to six players."""

from pathlib import Path

import pytest

from pushluck import RecordError, load_record, read_record, start

SAMPLES = Path(__file__).parent / "samples"
CLEAN = "format 2\ngame dice\nplayers 3\nthird Cy\nscores 1 2 3\nresign third\n"


@pytest.mark.parametrize("name", ["dice-three.txt", "dice-six.txt"])
def test_a_sample_is_written_as_it_was_read(name):
    assert load_record(SAMPLES / name).text() == (SAMPLES / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("format 2\n", ""),
        ("format 2\n", "Sunday at Gran's\nThird game\n"),
        *(("players 3", way) for way in ("Players: 3", "3 players", "PLAYERS,three")),
        ("players 3", "Number of players: 3"),
        *(("third Cy", way) for way in ("Third player: Cy", "Player 3: Cy", '"third","Cy"')),
        ("players 3\nthird Cy\nscores 1 2 3", "Head start: 1-2-3\nthird Cy\nplayers 3"),
        ("resign third", "Resigned: third player."),
    ],
)
def test_it_reads_the_same_as_people_type_it(clean, typed):
    assert read_record(CLEAN.replace(clean, typed)).text() == CLEAN


def test_a_game_for_two_is_still_written_in_format_1():
    assert read_record("format 2\ngame dice\nplayers 2").text() == "format 1\ngame dice\n"


@pytest.mark.parametrize("title", ["Third time lucky", "Players: Ann and Bo", "2 players"])
def test_a_title_that_format_1_allowed_is_still_a_title(title):
    assert read_record(f"{title}\ngame dice").text() == "format 1\ngame dice\n"


def test_default_names_can_change_seats():
    names = ("Player 3", "Player Four", "Player 1")
    assert read_record(start("dice", names=names).record.text()).names == names


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("game cards; players 3", 2, "for two players"),
        ("game dice; players 7", 2, "two to six"),
        ("game dice; players Ann Bo Cy", 2, "how many play"),
        ("format 1; game dice; players 3", 3, "format 2"),
        ("game dice; third Cy; fourth Di", 2, "`players 4`"),
        ("game dice; scores 1 2 3", 2, "`players 3`"),
        ("game dice; players 3; scores 1 2", 3, "three scores"),
        ("game dice; roll 1 2; players 3", 3, "before any move"),
        ("players 3; game dice", 1, "Move this line below"),
        ("third Cy; game dice; players 3", 1, "Move this line below"),
    ],
)
def test_a_bad_header_is_refused_with_its_line(text, line, cause):
    with pytest.raises(RecordError) as caught:
        read_record(text.replace(";", "\n"))
    assert (caught.value.line, cause in caught.value.reason) == (line, True)
