"""Solve every preset of both games, for the values that ship with the package."""

from pushluck.cards.analysis import analysis_of as card_analysis
from pushluck.cards.game import CardGame
from pushluck.dice.analysis import analysis_of as dice_analysis
from pushluck.dice.game import DiceGame


def main() -> None:
    dice = [dice_analysis(DiceGame().with_rules(each["rules"]).rules) for each in DiceGame.presets]
    cards = [card_analysis(CardGame().with_rules(each["rules"]).rules) for each in CardGame.presets]
    for analyses in (dice, cards):
        for stale in analyses[0].file.shipped.parent.glob("*.bin"):
            stale.unlink()
        for analysis in analyses:
            first = analysis.solve(fresh=True).first
            analysis.file.shipped.write_bytes(analysis.file.cached.read_bytes())
            print(f"{analysis.file.key}: the first player wins {first:.5f}.")


if __name__ == "__main__":
    main()
