"""Why the best card move beats another, in one sentence in the words of the table.

The reason is the way of ending the round that gains the best move most, against the opponent that
the advice is for. Every sentence is whole. Its blanks are those that `_Pair.blanks` names.
"""

from dataclasses import dataclass

from pushluck.cards import scoring
from pushluck.cards.outlook import Outlook, Way, counted_hit, outlook
from pushluck.cards.rules import DIE_SIDES
from pushluck.cards.scoring import Ending
from pushluck.cards.view import CardView
from pushluck.cards.words import card_name, move_name
from pushluck.game.analysis import Advice
from pushluck.game.coaching import INACCURACY, PERFECT, Opponent
from pushluck.game.language import marked, t
from pushluck.game.words import percent

_LIKELY, _OFTEN, _SELDOM = 0.5, 0.3, 0.25
# How far apart two chances must be for one to be called the greater.
_CLEARLY = 0.05
_BIG_CARD = 5
_WORTH_NAMING = 0.1


def reason(view: CardView, advice: Advice, opponent: Opponent, played: str | None) -> str:
    """It is about `played`, if that is given and is not the best, and else the next best."""
    if len(view.legal) == 1:
        return _only_move(view)
    best, chances = advice.best, advice.moves
    others = sorted((move for move in chances if move != best), key=lambda m: -chances[m])
    worse = [move for move in others if chances[best] - chances[move] >= INACCURACY]
    if played in others and played not in worse:
        return t(
            '"{played}" is about as good as "{best}".',
            played=move_name(played),
            best=move_name(best),
        )
    if not worse and not _wins_by_bust(view, best):
        return t("Every move is about as good here.")
    rival = played if played and played in worse else (worse or others)[0]
    pair = _Pair(view, opponent.player, best, rival)
    return t(pair.why(), **pair.blanks())


def notes(view: CardView, advice: Advice, opponent: Opponent) -> tuple[str, ...]:
    said = []
    if "go" in view.legal:
        hit = percent(outlook(view, "go", opponent.player).chance["you hit"], 0)
        said.append(
            t("If you go for it, your chance of a hit is {hit} against perfect play.", hit=hit)
            if opponent.player == PERFECT
            else t(
                "If you go for it, your chance of a hit is {hit} against {opponent}.",
                hit=hit,
                opponent=opponent.name,
            )
        )
    mixed = [
        (move_name(move), share) for move, share in advice.mix.items() if share > _WORTH_NAMING
    ]
    if len(mixed) > 1:
        said.append(
            t("A perfect player does not always pick the same move here, to keep you guessing.")
        )
        said += [
            t('It picks "{name}" {share} of the time.', name=name, share=percent(share, 0))
            for name, share in mixed
        ]
    return tuple(said)


def _only_move(view: CardView) -> str:
    [move] = view.legal
    if move == "go":
        return t("You have no cards left, so you have to go for it.")
    if move == "rider blind":
        return t("You have no cards left, so the rider has to be blind.")
    if move != "roll":
        return t("{move} is your only move: the starter has to play a card.", move=move_name(move))
    if view.stakes is None:
        return t(
            "A {face} steals, which comes 1 time in {sides}.",
            face=scoring.STEAL_ROLL,
            sides=DIE_SIDES,
        )
    need, pays = max(1, view.stakes.need), view.stakes.pays
    if need < DIE_SIDES:
        return t("You need {need} or more to score {pays}.", need=need, pays=pays)
    return t("You need a {need} to score {pays}.", need=need, pays=pays)


@dataclass(frozen=True, slots=True)
class _Pair:
    """The best move and a worse one, against `player`."""

    view: CardView
    player: str
    best: str
    rival: str

    def blanks(self) -> dict[str, object]:
        view = self.view
        bust, passed = bust_after(view, self.best), bust_after(view, self.rival)
        return {
            "now": view.total,
            "total": view.total + card_of(self.best),
            "other": view.total + card_of(self.rival),
            "card": card_name(card_of(self.best)),
            "other_card": card_name(card_of(self.rival)),
            "kept": card_name(kept_after(view, self.best)),
            "need": view.stakes_with(card_of(self.best)).need if view.phase == "rider" else 0,
            "points": bust and bust.points,
            "other_points": passed and passed.points,
            "double_at": view.rules.double_at,
        }

    def why(self) -> str:
        if self.view.phase == "rider":
            return self._for_a_rider()
        if bust_after(self.view, self.best):
            return self._for_a_bust()
        return self._for_going() if self.best == "go" else self._for_a_card()

    def _after(self, move: str) -> Outlook:
        return outlook(self.view, move, self.player)

    def _more(self, *ways: Way) -> float:
        """How much likelier the best move makes these ways."""
        best, rival = self._after(self.best).chance, self._after(self.rival).chance
        return sum(best[way] - rival[way] for way in ways)

    def _main_way(self) -> Way:
        best, rival = self._after(self.best).swing, self._after(self.rival).swing
        return max(sorted({*best, *rival}), key=lambda way: best[way] - rival[way])

    def _for_a_rider(self) -> str:
        hits, is_blind = self._after(self.best).chance["they hit"], self.best == "rider blind"
        if self._more("they hit") < 0:
            if is_blind:
                return marked("Take the blind rider: it is likely to make their roll harder.")
            if not hits:
                return marked("Add your {card}: they then need {need}, and nobody can roll that.")
            return marked("Add your {card}: they then need {need}, which is harder to roll.")
        if is_blind and self._risks_the_game_less():
            return marked("Take the blind rider: if it is small, a hit will not win them the game.")
        if is_blind:
            return marked("Take the blind rider: if it is small, a hit will pay them less.")
        if self.best == "rider none":
            return marked(
                "Add no rider: they may well hit anyway, and a rider would pay them more."
            )
        if self._risks_the_game_less():
            return marked("Add your {card}: with a bigger rider, a hit could win them the game.")
        return marked(
            "Add your {card}: they may well hit anyway, and a bigger rider pays them more."
        )

    def _for_a_bust(self) -> str:
        if _wins_by_bust(self.view, self.best):
            return marked("Make {total}: that bust scores {points}, and wins you the game.")
        if risks_steal(self.view, self.best):
            return marked(
                "Make exactly {total}: that scores {points}, and they will hardly ever steal it."
            )
        if risks_steal(self.view, self.rival):
            return marked("Make {total}: on exactly {other} they get a roll to steal your points.")
        return marked("Make {total}: that is a bust, so you score {points} with no risk.")

    def _for_going(self) -> str:
        going, instead = self._after("go"), self._after(self.rival)
        if going.is_decisive("you hit"):
            return marked("Go for it: any hit wins you the game.")
        if risks_steal(self.view, self.rival):
            return marked("Go for it: on exactly {other} they get a roll to steal your points.")
        if bust_after(self.view, self.rival):
            return marked(
                "Go for it: a bust scores only {other_points}, and you need a bigger prize."
            )
        if instead.chance["they bust"] >= _OFTEN:
            return marked("Go for it: if you make {other}, they often get the bust and its points.")
        if instead.chance["they hit"] >= _OFTEN:
            return marked(
                "Go for it: if you make {other}, they often go for it themselves, and hit."
            )
        if going.chance["you hit"] > _LIKELY:
            if self._doubles(self.view.total):
                return marked("Go for it: you will probably hit, and on {now} a hit pays double.")
            return marked("Go for it: even with a rider on top, {now} is not hard to roll.")
        if instead.chance["you miss"] >= _OFTEN:
            return marked(
                "Go for it now: if you make {other}, you are often left with a harder roll."
            )
        if self._doubles(self.view.total):
            return marked("Go for it: on {now} a hit pays double, which is worth the risk.")
        return marked(
            "Go for it now: if you make {other}, you may not get such a good chance again."
        )

    def _for_a_card(self) -> str:
        way = self._main_way()
        if risks_steal(self.view, self.rival) and self._after(self.rival).swing["you bust"] < 0:
            return marked("Make {total}: on exactly {other} they get a roll to steal your points.")
        if way in ("they miss", "they hit", "they bust", "you miss") and self._is_a_trap():
            return marked("Make {total}: they cannot bust it, and your {kept} ruins their go.")
        if way == "you miss":
            return self._against_missing()
        if way == "you hit":
            if self._more("you hit", "you miss") < _CLEARLY:
                return marked(
                    "Make {total}, and go for it later if you can: a hit will be worth more."
                )
            return marked("Make {total}: if they add a card, you get to go for it yourself.")
        if way == "you bust":
            if self._can_bust_next():
                return marked(
                    "Make {total}: if they add a card, your {kept} may bust it and score."
                )
            return marked("Make {total}: that gives you a better chance of getting the bust.")
        if way == "they bust":
            if not self._can_be_busted(self.rival):
                return marked(
                    "Make {total}: if you make {other}, they get the bust more often in the end."
                )
            if self._can_be_busted(self.best):
                return marked("Make {total}: they are less likely to bust {total} than {other}.")
            return marked(
                "Make {total}: they cannot bust it, but they could bust {other} and score."
            )
        return self._for_their_miss() if way == "they miss" else self._against_their_hit()

    def _against_missing(self) -> str:
        if self.rival != "go":
            return marked(
                "Make {total}: if you make {other}, you may be left with a hard roll yourself."
            )
        going = self._after("go")
        if going.is_decisive("you miss"):
            return marked("Make {total}: if you go for it and miss, they win the game.")
        if counted_hit(self.view) - going.chance["you hit"] < 2 * _CLEARLY:
            if going.chance["you hit"] < _LIKELY:
                return marked(
                    "Make {total}, and do not go for it: with a rider, {now} is hard to roll."
                )
            return marked(
                "Make {total}, and do not go for it yet: {now} pays too little to risk a miss."
            )
        if self.player == PERFECT:
            return marked(
                "Do not go for it: a good player who leaves you {now} often holds a big rider."
            )
        return marked(
            "Do not go for it: when this bot leaves you {now}, it often holds a big rider."
        )

    def _for_their_miss(self) -> str:
        if not self.view.their_cards:
            return marked(
                "Make {total}: they have no cards left, so they have to go for it, and may miss."
            )
        if self._keeps_better_rider():
            return marked(
                "Make {total} and keep your {kept}: as a rider, it makes their go miss more."
            )
        if self._is_higher():
            return marked("Make {total}: that is harder for them to roll than {other}.")
        return marked("Make {total}: that tempts them to go for it, and a miss scores for you.")

    def _against_their_hit(self) -> str:
        total, other = (self.view.total + card_of(move) for move in (self.best, self.rival))
        if self._doubles(other) and not self._doubles(total):
            return marked("Make {total}: from {double_at} up, a hit would pay them double.")
        if self._keeps_better_rider():
            return marked(
                "Make {total} and keep your {kept}: you need it as a rider if they go for it."
            )
        if -self._more("they hit", "they miss") >= _CLEARLY:
            return marked(
                "Make {total}: they are less likely to go for it on {total} than on {other}."
            )
        if self._is_higher():
            return marked("Make {total}: that is harder for them to roll than {other}.")
        if self._risks_the_game_less():
            return marked("Make {total}: on {other}, one hit could win them the game.")
        return marked("Make {total}: on {other}, a hit would pay them more.")

    def _risks_the_game_less(self) -> bool:
        """Whether a hit that wins them the game is clearly less likely after the best move."""
        best, rival = (self._after(move).ends_game["they hit"] for move in (self.best, self.rival))
        return rival - best >= _CLEARLY

    def _is_a_trap(self) -> bool:
        """Whether the best move leaves them no bust and a hopeless go, and the rival does not."""

        def traps(move: str) -> bool:
            kept = kept_after(self.view, move)
            if move == "go" or kept < _BIG_CARD or self._can_be_busted(move):
                return False
            total, scores = self.view.total + card_of(move), (self.view.theirs, self.view.mine)
            return scoring.stakes(self.view.rules, total, kept, scores).chance <= _SELDOM

        return traps(self.best) and not traps(self.rival)

    def _can_be_busted(self, move: str) -> bool:
        highest = max(self.view.hidden_cards()) if self.view.their_cards else 0
        return self.view.total + card_of(move) + highest >= self.view.rules.bust_at

    def _can_bust_next(self) -> bool:
        """After an ordinary card of theirs that does not bust."""
        total, bust_at = self.view.total + card_of(self.best), self.view.rules.bust_at
        kept = kept_after(self.view, self.best)
        replies = (card for card in self.view.hidden_cards() if card <= _BIG_CARD)
        return any(bust_at - kept <= total + card < bust_at for card in replies)

    def _keeps_better_rider(self) -> bool:
        kept = kept_after(self.view, self.best)
        is_blind_better = kept < mean_hidden(self.view)
        return (
            self.rival != "go" and kept > kept_after(self.view, self.rival) and not is_blind_better
        )

    def _is_higher(self) -> bool:
        return self.rival != "go" and card_of(self.best) > card_of(self.rival)

    def _doubles(self, total: int) -> bool:
        return scoring.stakes(self.view.rules, total, 0).doubled


def card_of(move: str) -> int:
    """The card that a move takes from the hand, or 0."""
    word = move.rpartition(" ")[2]
    return 0 if word.isalpha() else int(word)


def kept_after(view: CardView, move: str) -> int:
    """The biggest card left in the hand, or 0."""
    hand = list(view.hand)
    if card_of(move):
        hand.remove(card_of(move))
    return max(hand, default=0)


def mean_hidden(view: CardView) -> float:
    hidden = view.hidden_cards()
    return sum(hidden.elements()) / hidden.total()


def bust_after(view: CardView, move: str) -> Ending | None:
    if not move.startswith("play"):
        return None
    return scoring.bust_ending(view.rules, view.total + card_of(move), view.seat)


def risks_steal(view: CardView, move: str) -> bool:
    bust = bust_after(view, move)
    return bool(bust and scoring.allows_steal(view.rules, bust))


def _wins_by_bust(view: CardView, move: str) -> bool:
    bust = bust_after(view, move)
    return bool(
        bust and not risks_steal(view, move) and view.mine + bust.points >= view.rules.target
    )
