"""Chances in words that a child follows. A point is one chance in a hundred."""


def percent(chance: float) -> str:
    """`41%`. Only what is certain is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
