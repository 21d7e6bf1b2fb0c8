"""Ways over a map. `paths` has each space's neighbours, in the order of the spaces."""

from functools import lru_cache

from ..tree.types import Choice

Spaces = tuple[int, ...]


@lru_cache(maxsize=512)
def _steps_to(board: Choice, goals: Spaces) -> list[int]:
    """From each space to the nearest goal. With no way there, it is the number of spaces, which no way reaches."""
    no_way = len(board.paths)
    steps, reached = [no_way] * no_way, list(dict.fromkeys(goals))
    for goal in reached:
        steps[goal] = 0
    for space in reached:
        for neighbour in board.paths[space]:
            if steps[neighbour] == no_way:
                steps[neighbour] = steps[space] + 1
                reached.append(neighbour)
    return steps


def distance(board: Choice, space: int, goals: Spaces) -> int:
    return _steps_to(board, goals)[space]


def toward(board: Choice, space: int, goals: Spaces) -> int:
    steps = _steps_to(board, goals)
    return next((neighbour for neighbour in board.paths[space] if steps[neighbour] < steps[space]), space)


def spread(pieces: int, spaces: Spaces, count: int) -> tuple[int, ...]:
    """One to each in turn, round and round."""
    shares = [0] * count
    each, left_over = divmod(max(pieces, 0), len(spaces) or 1)
    for at, space in enumerate(spaces):
        shares[space] += each + (at < left_over)
    return tuple(shares)
