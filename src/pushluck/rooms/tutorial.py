"""A game's guided script, played through the engine. Nothing is stored."""

from pushluck.catalog import find_game
from pushluck.game.language import t
from pushluck.game.protocols import Step
from pushluck.game.tutorial import LEARNER
from pushluck.game.words import split_words
from pushluck.rooms import payloads
from pushluck.rooms.errors import RefusedError
from pushluck.rooms.requests import Request
from pushluck.rooms.views import view_payload


def tutorial(request: Request) -> payloads.Tutorial:
    game = find_game(request.path["game"])
    if not game.tutorial():
        raise RefusedError(t("{title} has no guided game.", title=game.title))
    rules, state, script = game.rules.settings(), game.start(), game.tutorial()
    sheet = game.sheet()
    events = [game.read_event(split_words(cue.event)) if cue.event else None for cue in script]
    steps: list[payloads.TutorialStep] = []
    for cue, event, coming in zip(script, events, [*events[1:], None], strict=True):
        if event:
            before, state = state, state.after(event)
            if sheet:
                sheet.write(Step(before, event, state))
        turns = list(sheet.lines) if sheet else []
        view = view_payload(game, state.view(LEARNER), turns[-1] if turns else None)
        steps.append(
            {
                "event": game.event_json(event) if event else None,
                "view": view,
                "sheet": turns,
                "say": t(cue.say, **view, rules=rules),
                "move": coming.move if coming and state.mover == LEARNER else None,
                "why_not": t(cue.why_not, **view, rules=rules),
            }
        )
    return {"rules": rules, "steps": steps}
