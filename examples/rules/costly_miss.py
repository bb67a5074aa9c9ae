"""A miss pays the opponent the number that was needed, instead of 10."""


def miss_points(go):
    return go.total + go.rider
