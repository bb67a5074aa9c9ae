"""Why the best dice move beats the other, in one sentence in the words of the table.

Every sentence is whole. Its blanks are those that `reason` names.
"""

from pushluck.dice.state import DiceView
from pushluck.game.analysis import Advice
from pushluck.game.coaching import Opponent
from pushluck.game.language import marked, t
from pushluck.game.words import with_point

# Moves whose winning chances are closer than this are called equal.
_LEVEL = 0.001
# Two averages of points that are closer than this would look the same.
_CLEAR_POINTS = 0.1


def reason(view: DiceView, advice: Advice, opponent: Opponent, played: str | None) -> str:
    """There is only one other move, so what was `played` changes nothing."""
    banked = view.mine + view.scrap
    return t(
        _why(view, advice),
        opponent=opponent.name,
        scrap=view.scrap,
        banked=banked,
        theirs=view.theirs,
        target=view.rules.target,
        short=view.rules.target - banked,
        lead=banked - view.theirs,
        you_need=view.theirs - banked + 1,
        they_need=banked - view.theirs + 1,
        gain=round(view.rules.odds.mean_safe_roll),
    )


def notes(view: DiceView, advice: Advice, opponent: Opponent) -> tuple[str, ...]:
    if not view.scrap or view.stopping_wins or view.to_beat is not None:
        return ()
    busts, rolls = view.rules.odds.bust_chance.as_integer_ratio()
    scrap, rolled = view.scrap, with_point(f"{_after_a_roll(view):.1f}")
    return (
        t(
            "The chance that a roll wipes your scrap is {busts} in {rolls}.",
            busts=busts,
            rolls=rolls,
        ),
        t(
            "One more roll leaves you {rolled} on average, against {scrap} if you stop.",
            rolled=rolled,
            scrap=scrap,
        ),
    )


def _why(view: DiceView, advice: Advice) -> str:
    banked, stops = view.mine + view.scrap, advice.best == "stop"
    if not view.scrap:
        return marked("A turn opens with a roll, and there is nothing on the scrap to lose.")
    if view.stopping_wins:
        return marked("Stopping now wins the game, {banked} to {theirs}.")
    if view.to_beat is not None and banked < view.theirs:
        return marked("Stopping loses: you need {you_need} more to beat {opponent}'s {theirs}.")
    if abs(advice.moves["roll"] - advice.moves["stop"]) < _LEVEL:
        return marked("Roll and Stop are about equally good here.")
    if view.to_beat is not None:
        if not stops:
            return marked("Roll: you are level, so any safe roll wins the game.")
        if view.rules.tie == "draw":
            return marked("Stop: a draw is better than so risky a roll.")
        return marked("Stop: a playoff is a better chance than one more roll.")
    if banked >= view.rules.target:
        if stops:
            return marked(
                "Stop: they will have only one turn to score {they_need}, which is hard enough."
            )
        return marked("Roll: they get a last turn, and would need only {they_need} to beat you.")
    return _for_stopping(view, advice) if stops else _for_rolling(view)


def _for_stopping(view: DiceView, advice: Advice) -> str:
    if view.scrap - _after_a_roll(view) < _CLEAR_POINTS:
        if view.mine + view.scrap > view.theirs:
            return marked("Stop: that puts you {lead} ahead, and a lead is worth keeping safe.")
        if advice.moves["stop"] > 0.5:
            return marked("Stop: from {banked} you will probably beat {opponent}, so take no risk.")
    return marked("Stop: {scrap} is too much to risk for about {gain} more.")


def _for_rolling(view: DiceView) -> str:
    if _after_a_roll(view) - view.scrap >= _CLEAR_POINTS:
        return marked("Roll: {scrap} is little to risk for about {gain} more.")
    if view.mine + view.scrap < view.theirs:
        return marked("Roll: stopping would leave you behind, {banked} to {theirs}.")
    if view.rules.target - view.theirs <= view.rules.odds.break_even:
        return marked("Roll: from {theirs}, they could reach {target} before you do.")
    return marked("Roll: you are {short} short of {target}, and may get there this turn.")


def _after_a_roll(view: DiceView) -> float:
    """The scrap, on average."""
    odds = view.rules.odds
    return float((1 - odds.bust_chance) * (view.scrap + odds.mean_safe_roll))
