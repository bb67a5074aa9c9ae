"""Positions worth practising, drawn from games between bots that err as people do."""

from random import Random

from pushluck.game.coaching import coaching_of
from pushluck.game.errors import PositionError
from pushluck.game.match import Match
from pushluck.game.protocols import Game, View
from pushluck.game.record import Record

_MOST_GAMES = 200


def practice_position(game: Game, stream: Random) -> View:
    coach = coaching_of(game)
    players = [game.bot(name) for name in coach.practice_players]
    for _ in range(_MOST_GAMES):
        match, choices = Match(Record(game), stream.getrandbits(64)), []
        bots = stream.choices(players, k=2)
        while match.mover is not None:
            if len(match.legal) > 1:
                choices.append(match.view(match.mover))
            match.play(match.choose(bots[match.mover]))
        for view in coach.puzzles(choices, stream):
            return view
    raise PositionError("Under these rules hardly any position is misplayed.")
