"""Hints: for a room in play, and for any position."""

from dataclasses import dataclass, make_dataclass
from typing import Annotated, Any

from pushluck.catalog import GAMES, find_game
from pushluck.coach.grades import chance_given_up, grade, loss_in_words
from pushluck.coach.hints import Choice, bot_adviser, choice_in, opponent_of, ranked_moves
from pushluck.game.analysis import Advice
from pushluck.game.coaching import Opponent
from pushluck.game.jobs import Priority
from pushluck.game.language import t
from pushluck.game.positions import PositionField, given
from pushluck.game.protocols import State
from pushluck.game.seats import check_two
from pushluck.game.words import MAX_DIGITS
from pushluck.rooms import payloads
from pushluck.rooms.errors import ConflictError, ForbiddenError
from pushluck.rooms.requests import Request
from pushluck.rooms.room import Room
from pushluck.rooms.setup import GameChoice
from pushluck.rooms.validation import Bounds, Number
from pushluck.rooms.views import view_for, view_payload

Points = Annotated[int, Bounds(most=10**MAX_DIGITS - 1)]


@dataclass(frozen=True, slots=True)
class AtSeq:
    seq: Number | None = None


@dataclass(frozen=True, slots=True)
class Scored(GameChoice):
    mine: Points = 0
    theirs: Points = 0


def _request_field(field: PositionField) -> tuple[str, Any, object]:
    kind = Points if field.kind is int else field.kind
    return (field.name, bool, False) if kind is bool else (field.name, kind | None, None)


_FIELDS = {each.name: each for game in GAMES.values() for each in game.position_fields}
Position = make_dataclass(
    "Position", map(_request_field, _FIELDS.values()), bases=(Scored,), frozen=True
)


def advice(request: Request, query: AtSeq) -> payloads.Advice:
    with request.room() as room:
        seat = room.proved_seat(request.token)
        check_consent(room)
        seq = room.seq if query.seq is None else query.seq
        state = _state_at(room, seq)
    game, view, players = room.game, view_for(room, state, seat), room.details.players
    opponent = opponent_of(room.record.names, players, view.seat)

    def advise(_: object) -> tuple[float, payloads.Hint | None, float | None]:
        hint = hint_payload(choice_in(view, opponent)) if view.legal else None
        adviser = bot_adviser(game, opponent.player)
        return game.analysis().chance(view), hint, adviser.chance(view) if adviser else None

    if state.outcome:
        chance, hint, against = state.outcome.worth(view.seat), None, None
    else:
        key = view, opponent
        chance, hint, against = request.work.answer(game, key, advise, Priority.HINT, players)
    found: payloads.Advice = {"seq": seq, "seat": view.seat, "chance": chance, "hint": hint}
    return found if against is None else {**found, "chance_against": against}


def explore(request: Request, body: Scored) -> payloads.Explored:
    game = find_game(body.game, body.rules)
    details = given({name: getattr(body, name) for name in _FIELDS})
    view = game.position(body.mine, body.theirs, **details)
    hint = request.work.answer(
        game,
        view,
        lambda _: hint_payload(choice_in(view, Opponent(t("your opponent")))),
        Priority.HINT,
    )
    return {"view": view_payload(game, view), "rules": game.rules.settings(), "hint": hint}


def check_consent(room: Room) -> None:
    check_two(len(room.seats))
    if not room.hints_allowed:
        raise ForbiddenError(t("Until the game is over, the coach helps only if you both agree."))


def hint_payload(choice: Choice, played: str | None = None) -> payloads.Hint:
    """Until a move is `played`, each has its own reason, ready for whichever is tried."""
    hint = choice.hint(played)
    reasons = {} if played else {move: choice.reason(move) for move in choice.view.legal}

    def judged(advice: Advice) -> list[payloads.HintMove]:
        return [
            {
                "move": move,
                "chance": advice.moves[move],
                "share": advice.mix[move],
                "loss": chance_given_up(advice, move),
                "grade": grade(chance_given_up(advice, move)),
                "costly": choice.is_costly(move),
                "name": choice.coach.move_name(move),
                "sound": advice is choice.advice and choice.is_best_only_against_bot(move),
                "reason": reasons.get(move),
                "loss_in_words": loss_in_words(chance_given_up(advice, move)),
            }
            for move in ranked_moves(advice)
        ]

    return {
        "moves": judged(choice.advice),
        "sentence": hint.sentence,
        "notes": hint.notes,
        "hit": hint.hit,
        "chances": hint.chances,
        "against": None if choice.shown is choice.advice else judged(choice.shown),
        "caveat": hint.caveat,
        "rule": hint.rule,
    }


def _state_at(room: Room, seq: int) -> State:
    """A page shows a bot's moves one by one, so it asks about positions that have just passed."""
    if seq == 0:
        return room.record.start
    for entry in room.entries_since(seq - 1)[:1]:
        if entry.seq == seq:
            return entry.state
    raise ConflictError(t("That is not one of this game's latest positions."))
