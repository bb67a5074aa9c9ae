"""The coach for cards: people's habits, and the positions worth practising."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from pushluck.cards import words
from pushluck.cards.against import CardsAgainst, against
from pushluck.cards.analysis import analysis_of
from pushluck.cards.bots import BOTS, find_bot
from pushluck.cards.dealing import every_hand
from pushluck.cards.events import Roll
from pushluck.cards.outlook import counted_hit, outlook
from pushluck.cards.reasons import (
    bust_after,
    card_of,
    kept_after,
    mean_hidden,
    notes,
    reason,
    risks_steal,
)
from pushluck.cards.rules import CardRules
from pushluck.cards.state import CardState
from pushluck.cards.variations import variations
from pushluck.cards.view import CardView
from pushluck.game.coaching import PERFECT, PRACTICE_PLAYERS, Coaching
from pushluck.game.language import marked, t
from pushluck.game.protocols import Step
from pushluck.solving.compiling import HAS_NUMBA

HABITS = {
    "miss-bust": marked("You pass up busts, which are sure points."),
    "hasty-bust": marked("You take a bust when there is more to be had."),
    "leave-bust": marked("You leave totals that your opponent can bust."),
    "go-soon": marked("You go for it when playing a card is better."),
    "go-late": marked("You play a card when going for it is better."),
    "wrong-card": marked("You play the wrong card."),
    "wrong-rider": marked("You pick the wrong rider."),
}
_TIPS = {
    "miss-bust": marked("Look for a card that busts, since those are sure points."),
    "hasty-bust": marked("Before you take a bust, see what else the round could pay."),
    "leave-bust": marked("Do not leave a total that one card can bust."),
    "go-soon": marked("Before you go for it, see what playing a card would do."),
    "go-late": marked("Go for it sooner, before they get the chance."),
    "wrong-card": marked("Before you play a card, think what total it leaves them."),
    "wrong-rider": marked("Pick the rider that makes their roll hardest."),
}
_WORTH_PRACTISING = 0.01
_TRIES_A_GAME = 6


def adviser(rules: CardRules, bot: str) -> CardsAgainst | None:
    """Without Numba, values that are not shipped would take hours."""
    found = against(rules, bot)
    return found if HAS_NUMBA or found.is_solved() else None


def hit(view: CardView, player: str) -> float | None:
    """Against a person it is a plain count of the unseen cards."""
    if "go" not in view.legal:
        return None
    is_known = player == PERFECT or (player in BOTS and adviser(view.rules, player))
    return outlook(view, "go", player).chance["you hit"] if is_known else counted_hit(view)


def habit(view: CardView, move: str, best: str) -> str:
    if view.phase == "rider":
        return "wrong-rider"
    busts = bool(bust_after(view, move))
    if busts != bool(bust_after(view, best)):
        return "hasty-bust" if busts else "miss-bust"
    if move == "go":
        return "go-soon"
    if not busts and _bust_risk(view, move) > _bust_risk(view, best) + 0.25:
        return "leave-bust"
    return "go-late" if best == "go" else "wrong-card"


def may_show(view: CardView, habit: str) -> bool:
    """A bust is wrong mostly when it risks a steal of a winning lead."""
    is_exact = view.rules.bust_at - view.total in view.hand
    return habit != "hasty-bust" or (is_exact and view.mine - view.theirs > view.rules.target / 3)


def tip(view: CardView, move: str, best: str) -> str:
    kind = habit(view, move, best)
    if kind == "wrong-rider":
        played, better = (mean_hidden(view) if "blind" in m else card_of(m) for m in (move, best))
        if played > better:
            return t("A bigger rider also makes their hit pay more, so see what they could win.")
        if best == "rider blind":
            return t("When you hold only small cards, take the blind rider.")
    elif risks_steal(view, move):
        return t("When you have a lot of points, do not give them a roll to steal.")
    elif risks_steal(view, best) and bust_after(view, move):
        return t("Look for the card that busts exactly, since that scores more.")
    elif kind == "wrong-card" and kept_after(view, move) < kept_after(view, best):
        return t("Keep your biggest card, since you may need it as a rider.")
    return t(_TIPS[kind])


def puzzles(choices: list[CardView], stream: Random) -> Iterator[CardView]:
    """Some of one game's choices, each kept as often as the practice players misplay it."""
    for view in stream.sample(choices, min(_TRIES_A_GAME, len(choices))):
        chances = analysis_of(view.rules).advise(view).moves
        top = max(chances.values())
        poor = [move for move, chance in chances.items() if top - chance >= _WORTH_PRACTISING]
        mixes = (find_bot(name)(view) for name in PRACTICE_PLAYERS)
        if stream.random() < fmean(sum(mix.get(move, 0) for move in poor) for mix in mixes):
            yield view


def odds(step: Step[CardState]) -> tuple[float, bool] | None:
    """Of a go's hit."""
    stakes = step.before.view(0).stakes if step.before.phase == "roll" else None
    if stakes and isinstance(step.event, Roll):
        return stakes.chance, step.event.face >= stakes.need
    return None


def _bust_risk(view: CardView, move: str) -> float:
    """The share of the opponent's possible hands that can bust after this move."""
    if move == "go":
        return 0
    needed = view.rules.bust_at - view.total - card_of(move)
    hands = every_hand(view.hidden_cards(), view.their_cards)
    return sum(chance for hand, chance in hands if hand and max(hand) >= needed)


COACHING = Coaching(
    move_name=words.move_name,
    event_name=words.event_name,
    step_name=lambda step: words.event_name(step.event),
    position_words=words.position_words,
    position_phrases=words.position_phrases,
    reason=reason,
    notes=notes,
    hit=hit,
    against=adviser,
    habits=HABITS,
    habit=habit,
    may_show=may_show,
    tip=tip,
    puzzles=puzzles,
    kind=lambda view: 10 in view.hand,
    odds=odds,
    variations=variations,
)
