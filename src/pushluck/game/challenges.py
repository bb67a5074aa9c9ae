"""The challenges that each player met in one finished game."""

from pushluck.game.record import Record

_COMEBACK = 40


def challenges_met(record: Record) -> list[list[str]]:
    """By seat. A player who had a head start over anyone meets none."""
    met: list[set[str]] = [set() for _ in record.seats]
    outcome, start = record.state.outcome, record.start.scores
    for step in record.steps:
        for seat, key in record.game.challenges_in(step):
            met[seat].add(key)
    if outcome and outcome.winner is not None and outcome.reason != "resigned":
        scores = (step.before.scores for step in record.steps)
        if any(max(each) - each[outcome.winner] >= _COMEBACK for each in scores):
            met[outcome.winner].add("comeback")
    return [sorted(met[seat]) if start[seat] == min(start) else [] for seat in record.seats]
