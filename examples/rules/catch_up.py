"""A player who is 20 or more behind needs 3 less to hit."""


def need(go):
    is_far_behind = go.theirs - go.mine >= 20
    return go.total + go.rider - (3 if is_far_behind else 0)
