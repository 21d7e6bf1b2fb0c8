"""A simulation's figures in digits. The terminal and the app both show these, so that they cannot round differently."""


def mean(value: float, sign: str = "") -> str:
    return f"{value:{sign}.2f}"


def share(value: float, sign: str = "") -> str:
    return f"{value:{sign}.1%}"


def size(change: float) -> str:
    """How large a change is, for a sentence."""
    return f"{abs(change):.{1 if abs(change) >= 0.1 else 2}f}"
