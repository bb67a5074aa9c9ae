"""The catalogue of sentences: it is current and whole, and each caller gets their own language."""

import ast
import json
import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po
from websockets.sync.client import connect

from pushluck.game.language import Catalogue, speaking, t, tn
from pushluck.game.names import label
from pushluck.game.words import percent
from scripts import catalogues
from tests.languages import LONG, RIGHT_TO_LEFT, catalogue_of, english_in, write_generated
from tests.server.harness import running

# Only the terminal, the lab, or a program's author reads what these say.
ENGLISH_ONLY = re.compile(
    r"^(cli|lab|envs|solving|server/store/(database|migrations))|/lab/|^(api|__init__)|"
    r"rules_file|codes|validation|listening|settings|game/(base|analysis|child|python_files)"
)
NOT_FOR_PLAYERS = {"ValueError", "number", "choice", "exception", "warning"}
SENTENCE = re.compile(r"[A-Z{].* [a-z].*[.!?]$")
POLISH = """
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) \
? 1 : 2);\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} punkt"
msgstr[1] "{count} punkty"
msgstr[2] "{count} punktów"

#, fuzzy
msgid "Roll"
msgstr "Bułka"

msgid "Stop"
msgstr ""

msgid "Player {number}"
msgstr "Gracz {number}"

msgid "Hard bot"
msgstr "Trudny bot"
"""


@pytest.fixture(scope="module")
def template():
    return read_po(BytesIO(catalogues.TEMPLATE.read_bytes()))


def test_the_catalogues_are_current():
    stale = [path.name for path, data in catalogues.files().items() if path.read_bytes() != data]
    assert stale == [], "Run `python -m scripts.catalogues`."


def test_every_sentence_in_the_pages_is_in_the_template(template):
    for path in (catalogues.PACKAGE / "web").rglob("*.js"):
        code = re.sub(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*|new Error\(.*?\)", "", path.read_text("utf-8"))
        calls = list(re.finditer(r'\b(?:t|tn)\(\s*"([^"]*)"(?:,\s*"[^"]*")?', code))
        assert [call[1] for call in calls if call[1] not in template] == []
        for call in calls:
            code = code.replace(call[0], "")
        assert re.findall(r'["`][A-Z][a-z]+ [a-z][^"`]*', code) == [], path.name


def unmarked_sentences(node):
    if isinstance(node, ast.Call):
        called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if called in {"t", "tn", "marked", *NOT_FOR_PLAYERS}:
            return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        if SENTENCE.match(text := ast.unparse(node).removeprefix("f")[1:-1]):
            yield text
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from unmarked_sentences(child)


def test_every_sentence_that_python_can_send_to_a_page_is_translated():
    unmarked = [
        sentence
        for path in catalogues.PACKAGE.rglob("*.py")
        if not ENGLISH_ONLY.search(path.relative_to(catalogues.PACKAGE).as_posix())
        for sentence in unmarked_sentences(ast.parse(path.read_text("utf-8")))
    ]
    assert unmarked == []


@pytest.mark.parametrize("name", ["Roll", "Stop", "Go for it", "Blind rider", "No rider"])
def test_a_button_and_the_coach_share_one_name_for_a_move(template, name):
    assert {path.rpartition(".")[2] for path, _ in template[name].locations} == {"py", "js"}


def test_a_translators_file_gives_plurals_and_leaves_the_rest_to_english():
    polish = catalogues.compiled(read_po(BytesIO(POLISH.encode()), locale="pl"))
    with speaking(Catalogue(**json.loads(polish))):
        said = [tn("{count} point", "{count} points", n) for n in (1, 2, 12, 22, 101, 1012, 1023)]
        forms = [each.split()[1].removeprefix("punkt") for each in said]
        assert forms == ["", "y", "ów", "y", "ów", "ów", "y"]
        assert (t("Roll"), t("Stop")) == ("Roll", "Stop")
        names = ["Player 3", "Hard bot 2", "Hard bot", "Stop", "Player 7"]
        assert [*map(label, names)] == ["Gracz 3", "Trudny bot 2", "Trudny bot", "Stop", "Player 7"]


@pytest.mark.parametrize(
    "wrong", ["Gracz {numer}", "Gracz", "Gracz {number} {name}", "Gracz {number} }"]
)
def test_blanks_that_do_not_match_are_refused(wrong):
    catalogues.check_blanks(read_po(BytesIO(POLISH.encode()), locale="pl"))
    spoilt = read_po(BytesIO(POLISH.replace("Gracz {number}", wrong).encode()), locale="pl")
    with pytest.raises(SystemExit, match="has other blanks for: Player"):
        catalogues.check_blanks(spoilt)


def test_one_new_file_adds_a_language(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, "utf-8")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    made = {path.name: data.decode() for path, data in catalogues.files().items()}
    assert '{"en": "English", "pl": "Polski"}' in made["languages.js"]
    assert json.loads(made["pl.json"])["sentences"]["Hard bot"] == ["Trudny bot"]


@pytest.mark.parametrize(
    ("language", "said"), [("es", "16,7\xa0%"), ("fr", "16,7\u202f%"), ("ar", "16.7%")]
)
def test_a_percentage_is_written_as_its_reader_would(language, said):
    with speaking(Catalogue(**json.loads(catalogue_of(language)))):
        assert percent(1 / 6).split() == said.split()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_generated(tmp_path_factory.mktemp("languages"))
    with running(folder / "games.db", catalogues=folder) as site:
        yield site


def in_language(language, sentence):
    return json.loads(catalogue_of(language))["sentences"][sentence][0] if language else sentence


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("el", LONG),
        ("AR-eg", "ar"),
        ("fr-CA,es;q=0.9", "fr"),
        ("tlh, en;q=0.5, el;q=0.8", LONG),
        ("en-US,el;q=0.9", None),
        ("el;q=0", None),
        ("de, *;q=;;", None),
    ],
)
def test_a_request_chooses_its_language(server, header, language):
    reply = server.http.get("/api/rooms/nowhere", headers={"Accept-Language": header})
    gone = "There is no such game here. It may have been deleted."
    assert reply.json() == {"error": in_language(language, gone)}


def test_a_socket_names_its_language(server):
    url = f"{server.url.replace('http', 'ws')}/api/rooms/nowhere/socket?lang={LONG}"
    with connect(url, proxy=None) as socket:
        socket.send("{}")
        assert english_in(json.loads(socket.recv())["error"]) == []


def test_two_readers_of_one_game_each_get_their_own_sentences_and_the_same_data(server):
    record = "game dice\nscores 90 0\nroll 1 2\nstop\nroll 1 1\nroll 6 5\nstop\nroll 2 2"
    room = server.create(None, "human", "easy", record=record)[-1]["id"]

    def read(path, language):
        for _ in range(30):
            reply = server.http.get(
                f"/api/rooms/{room}/{path}", headers={"Accept-Language": language}
            )
            if reply.status_code != 202:
                return reply
        raise TimeoutError

    english, long = (read("review", language).json() for language in ("en", LONG))
    assert english["room"]["labels"] == english["room"]["names"] == ["Player 1", "Easy bot"]
    assert long["room"]["names"] == english["room"]["names"]
    assert [move["line"] for move in long["moves"]] == [move["line"] for move in english["moves"]]
    reasons = [move["hint"]["sentence"] for move in long["moves"] if move["hint"]]
    assert (
        reasons and english_in(" ".join([long["verdict"], *reasons, *long["room"]["labels"]])) == []
    )
    assert "won" in english_in(english["verdict"])
    assert read("record", LONG).text == read("record", "en").text

    report = read("review/report", RIGHT_TO_LEFT).text
    words = re.sub(r"(?s)<(style|pre)>.*?</\1>|<[^>]*>|&#?\w+;", " ", report)
    assert '<html lang="fa" dir="rtl">' in report
    assert set(english_in(words)) == {"Push", "Your", "Luck", "David", "Shaw"}
