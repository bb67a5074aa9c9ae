"""The card game itself: a frozen state, and the state that each event leads to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from pushluck.cards import scoring
from pushluck.cards.dealing import every_card, every_deal, shuffle_and_deal
from pushluck.cards.events import Deal, Go, Hand, Play, Rider, Roll, read_event
from pushluck.cards.rules import DIE_SIDES, HAND_SIZE, CardRules
from pushluck.cards.scoring import Ending
from pushluck.cards.view import CardView, Phase, legal_moves
from pushluck.game.errors import IllegalMoveError
from pushluck.game.language import marked, t, tn
from pushluck.game.protocols import DEAL, Event
from pushluck.game.resign import Resign
from pushluck.game.seats import SEATS, Outcome, Scores, Seat, other, resigned_of_two
from pushluck.game.words import quote

# For each phase: the first words of the moves that it allows, and what to tell any other.
_DUE: dict[Phase, tuple[tuple[str, ...], str]] = {
    "deal": ((DEAL,), marked("{move} is not due now: a round begins with a deal.")),
    "play": (
        ("play", "go"),
        marked("{move} is not due now: the player has to play a card or go for it."),
    ),
    "rider": (("rider",), marked("{move} is not due now: after a go, the opponent adds a rider.")),
    "roll": (("roll",), marked("{move} is not due now: the player who went for it has to roll.")),
    "steal": (("roll",), marked("{move} is not due now: the opponent has to roll for the steal.")),
}


@dataclass(frozen=True, slots=True)
class CardState:
    """A round's cards and ending stay in the state until the next deal clears them."""

    rules: CardRules
    scores: Scores = (0, 0)
    phase: Phase = "deal"
    starter: Seat = 0
    turn: Seat = 0
    hands: tuple[Hand, Hand] = ((), ())
    table: tuple[int, ...] = ()
    rider: Rider | None = None
    ending: Ending | None = None
    outcome: Outcome | None = None

    @property
    def total(self) -> int:
        return sum(self.table)

    @property
    def mover(self) -> Seat | None:
        return None if self.outcome or self.phase == "deal" else self.turn

    @property
    def legal(self) -> tuple[str, ...]:
        return self._legal_knowing(SEATS)

    def undealt(self, known_hands: Iterable[Seat] = SEATS) -> Counter[int]:
        """The cards not known to be anywhere else. Unseen cards in hands are among them."""
        held = [card for seat in known_hands for card in self.hands[seat]]
        rider = self.rider.card if self.rider else 0
        return self.rules.deck(without=[*held, *self.table, rider or None])

    @property
    def out(self) -> tuple[Seat, ...]:
        return resigned_of_two(self.outcome)

    def view(self, seat: Seat) -> CardView:
        hand = self.hands[seat]
        return CardView(
            rules=self.rules,
            seat=seat,
            mine=self.scores[seat],
            theirs=self.scores[other(seat)],
            hand=tuple(card for card in hand if card is not None),
            unseen=hand.count(None),
            their_cards=len(self.hands[other(seat)]),
            table=self.table,
            starter=self.starter,
            phase=self.phase,
            rider=self.rider,
            ending=self.ending,
            mover=self.mover,
            legal=self._legal_knowing([seat]) if seat == self.mover else (),
        )

    def after(self, event: Event) -> "CardState":
        if isinstance(event, Resign) and not self.outcome:
            return replace(self, outcome=event.outcome)
        self._check_due(event.move)
        match event:
            case Deal():
                return self._deal(event)
            case Play(card):
                return self._play(card)
            case Go():
                return self._go()
            case Rider():
                return self._add_rider(event)
            case Roll(face):
                return self._roll(face)
        raise IllegalMoveError(
            t("{event} is not an event of the card game.", event=quote(str(event)))
        )

    def sample(self, move: str, dice: Random) -> Event:
        self._check_due(move)
        if move == DEAL:
            return shuffle_and_deal(self.rules, dice)
        if move == "roll":
            return Roll(dice.randint(1, DIE_SIDES))
        if move == "rider blind":
            return Rider(dice.choice(list(self.undealt().elements())), blind=True)
        return _certain_event(move, self.rules)

    def chances(self, move: str) -> Iterable[tuple[Event, float]]:
        self._check_due(move)
        if move == DEAL:
            return every_deal(self.rules)
        if move == "roll":
            return [(Roll(face), 1 / DIE_SIDES) for face in range(1, DIE_SIDES + 1)]
        if move == "rider blind":
            return [(Rider(card, blind=True), p) for card, p in every_card(self.undealt())]
        return [(_certain_event(move, self.rules), 1.0)]

    def _deal(self, deal: Deal) -> "CardState":
        if any(len(hand) != HAND_SIZE for hand in deal.hands):
            raise IllegalMoveError(
                t("Each player is dealt {hand_size} cards.", hand_size=HAND_SIZE)
            )
        for card, left in self.rules.deck([*deal.hands[0], *deal.hands[1], deal.up]).items():
            if left < 0:
                raise self._none_left(card)
        starter = self.starter
        if self.ending:
            starter = scoring.next_starter(self.rules, starter, self.ending)
        return CardState(self.rules, self.scores, "play", starter, starter, deal.hands, (deal.up,))

    def _play(self, card: int) -> "CardState":
        if not self.hands[self.turn]:
            raise IllegalMoveError(t("A player with an empty hand has to go for it."))
        table = (*self.table, card)
        played = replace(self, hands=self._hands_without(card), table=table, turn=other(self.turn))
        ending = scoring.bust_ending(self.rules, played.total, self.turn)
        if ending is None:
            return played
        played = played._score(ending)
        if scoring.allows_steal(self.rules, ending):
            return replace(played, phase="steal")
        return played._end_round()

    def _go(self) -> "CardState":
        if len(self.table) == 1:
            raise IllegalMoveError(t("The round's starter may not go for it on their first turn."))
        return replace(self, phase="rider", turn=other(self.turn))

    def _add_rider(self, rider: Rider) -> "CardState":
        hands = self.hands
        if rider.blind:
            self._check_undealt(rider.card)
        elif rider.card:
            hands = self._hands_without(rider.card)
        elif self.rules.rider == "required":
            raise IllegalMoveError(
                t("A rider is required: a card from the hand, or the blind one.")
            )
        ridden = replace(self, phase="roll", turn=other(self.turn), hands=hands, rider=rider)
        out_of_reach = ridden._stakes().need > DIE_SIDES
        return ridden._end_go(face=0) if out_of_reach else ridden

    def _roll(self, face: int) -> "CardState":
        if not 1 <= face <= DIE_SIDES:
            raise IllegalMoveError(t("The die shows a number from 1 to {sides}.", sides=DIE_SIDES))
        if self.phase == "roll":
            return self._end_go(face)
        if face == scoring.STEAL_ROLL:
            steal = scoring.steal_ending(self.rules, self.scores, self.turn)
            return self._score(steal)._end_round()
        return self._end_round()

    def _stakes(self) -> scoring.Stakes:
        scores = self.scores[self.turn], self.scores[other(self.turn)]
        return scoring.stakes(self.rules, self.total, self.rider.card if self.rider else 0, scores)

    def _end_go(self, face: int) -> "CardState":
        stakes = self._stakes()
        return self._score(scoring.go_ending(stakes, self.turn, face >= stakes.need))._end_round()

    def _score(self, ending: Ending) -> "CardState":
        return replace(self, scores=scoring.settle(self.scores, ending), ending=ending)

    def _end_round(self) -> "CardState":
        winners = [seat for seat in SEATS if self.scores[seat] >= self.rules.target]
        outcome = Outcome(winners[0], "target") if winners else None
        return replace(self, phase="deal", outcome=outcome)

    def _hands_without(self, card: int) -> tuple[Hand, Hand]:
        """Take a card from the mover's hand. If it is not there, it can fill an unseen one."""
        hand = list(self.hands[self.turn])
        if card in hand:
            hand.remove(card)
        elif None in hand:
            self._check_undealt(card)
            hand.remove(None)
        else:
            raise IllegalMoveError(
                t("A card has to come from the hand, and it holds no {card}.", card=card)
            )
        return (self.hands[0], tuple(hand)) if self.turn else (tuple(hand), self.hands[1])

    def _legal_knowing(self, known_hands: Iterable[Seat]) -> tuple[str, ...]:
        if self.mover is None:
            return ()
        hand = self.hands[self.turn]
        playable = [card for card in hand if card is not None]
        if None in hand:
            playable += +self.undealt(known_hands)
        return legal_moves(self.rules, self.phase, self.table, playable)

    def _check_due(self, move: str) -> None:
        if self.outcome:
            raise IllegalMoveError(t("The game is over, so there are no more moves."))
        allowed, refusal = _DUE[self.phase]
        if move.partition(" ")[0] not in allowed:
            raise IllegalMoveError(t(refusal, move=quote(move)))

    def _check_undealt(self, card: int) -> None:
        if self.undealt()[card] <= 0:
            raise self._none_left(card)

    def _none_left(self, card: int) -> IllegalMoveError:
        count = self.rules.deck()[card]
        if not count:
            return IllegalMoveError(
                t("That is one {card} too many: the deck holds no {card}.", card=card)
            )
        return IllegalMoveError(
            tn(
                "That is one {card} too many: the deck holds only one {card}.",
                "That is one {card} too many: the deck holds only {count} cards of {card}.",
                count,
                card=card,
            )
        )


def _certain_event(move: str, rules: CardRules) -> Event:
    """The event of a move that has no chance in it. A player cannot name what chance brings."""
    event = read_event(move.split(), rules.ranks)
    if not isinstance(event, Play | Go | Rider) or str(event) != event.move:
        raise IllegalMoveError(
            t("Chance decides that, not the player. The move is `{move}`.", move=event.move)
        )
    return event
