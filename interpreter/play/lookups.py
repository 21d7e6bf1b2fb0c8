"""The answers to `why`, `state`, `score`, `log`, `fix` and `help`, as events. A front end lays them out."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ..core.messages import CUT, LONGEST_REPLY, fitting
from ..core.tree.types import List, Map, Number
from .line_reader import BUILT_IN, BuiltIn, count_in
from .views.events import RECENT_MOVES, fitting_events, info
from .views.game import Views
from .views.records import EventView

IN_HELP = (*BUILT_IN[:2], "fix", *BUILT_IN[2:])  # after undo and redo
Rows = list[tuple[str, str | int]]


def look_up(views: Views, command: BuiltIn) -> list[EventView]:
    """`rules` gives nothing, since each front end lays them out in its own way."""
    match command.name:
        case "why":
            return (views.why.in_full if command.in_full else views.why.plain)(count_in(command.argument, 1))
        case "state":
            return state(views)
        case "score":
            return views.events.score_tables() or info([views.wording.phrase("no_score")])
        case "log":
            return log(views, count_in(command.argument, 0))
        case "fix":
            return lines_to_mend(views)
        case "help":
            return help_(views)
    return []


def state(views: Views) -> list[EventView]:
    words, now = views.wording, views.history.now.state
    names = [name for name in now if not views.rules.state[name].hidden]
    widest = max((len(words.name(name)) for name in names), default=0)
    values = list(fitting((words.plain(*now[name]) for name in names), LONGEST_REPLY - (widest + 2) * len(names)))
    is_cut = values[-1:] == [CUT]
    rows: Rows = list(zip(map(words.name, names), values[:-1] if is_cut else values, strict=False))
    return [{"kind": "info", "text": "", "rows": rows}, *info([CUT] if is_cut else [])]


def log(views: Views, count: int) -> list[EventView]:
    """The last `count` lines, or all. A log that is too long loses its beginning."""
    numbers = range(len(views.history.moves))[-count:]
    said = (event for number in numbers[::-1] for event in _backwards(views, number))
    events = fitting_events(chain(views.events.ending()[::-1], said), LONGEST_REPLY - 2 * len(CUT))
    return [{**event, "kind": "info"} for event in events[::-1]]


def _backwards(views: Views, number: int) -> Iterator[EventView]:
    """A line's events from last to first, and then the line itself, with the number that `fix` knows it by."""
    for event in views.events.of_move(number, backwards=True):
        yield {**event, "depth": 1}
    if number:
        yield {"kind": "info", "text": _numbered_line(views, number)}


def _numbered_line(views: Views, number: int) -> str:
    return f"{number}. {views.wording.label(views.history.moves[number].question or '')}: {views.typed(number)}"


def lines_to_mend(views: Views) -> list[EventView]:
    words, numbers = views.wording, range(1, len(views.history.moves))[-RECENT_MOVES:]
    usage = words.phrase("fix_needs_number", word=words.options("word_fix")[0], log=words.options("word_log")[0])
    return info([*(_numbered_line(views, number) for number in numbers), usage])


def help_(views: Views) -> list[EventView]:
    words, events = views.wording, list[EventView]()
    question, asked = views.question(), views.history.now.question
    if question and asked:
        hints = question["hints"]
        if asked.type and asked.example is None and not views.revisions.doubt:
            hints = [*hints, words.phrase("for_example", example=views.reader.writer.sample_answer(asked))]
        if longer := question["help"]:
            points = (f"{number}. {point}" for number, point in enumerate(longer["points"], 1))
            events += info(filter(None, [longer["text"]])) + info(points, depth=1)
        events += info([words.phrase("help_answer")]) + info(filter(None, dict.fromkeys(hints)), depth=1)
        if examples := _sample_corrections(views):
            events += info([words.phrase("help_corrections", word=words.options("word_state")[0])])
            events += info([";  ".join(examples)], depth=1)
        commands = [(views.reader.writer.sample_command(each), words.about(each)) for each in views.usable_commands()]
        events += _table(words.phrase("help_commands"), commands)
    own = [(words.options(f"word_{name}")[0], words.phrase(f"about_{name}")) for name in IN_HELP]
    why_more = " ".join(words.options(word)[0] for word in ("word_why", "word_more"))
    own.insert(IN_HELP.index("why") + 1, (why_more, words.phrase("about_why_more")))
    undo_to = " ".join(words.options(word)[0] for word in ("word_undo", "word_to"))
    own.insert(IN_HELP.index("fix"), (f"{undo_to} 7", words.phrase("about_undo_to")))
    return events + _table(words.phrase("help_built_in"), own)


def _sample_corrections(views: Views) -> list[str]:
    """One for a number, a list and a map, from the picture if it has them, and one for each grid."""
    stored = [each for each in views.rules.state.values() if not each.formula and not each.hidden]
    first_of_kind: dict[type, str] = {}
    for variable in sorted(stored, key=lambda each: not each.show):
        if isinstance(variable.type, Number | List | Map) and not (views.rules.bots and variable.name == "bots"):
            first_of_kind.setdefault(type(variable.type), variable.name)
    markers = [views.rules.declared[name].name for name in views.rules.grids]
    return [views.reader.writer.sample_correction(name) for name in [*sorted(first_of_kind.values()), *markers]]


def _table(title: str, entries: Iterable[tuple[str, str]]) -> list[EventView]:
    rows: Rows = list(entries)
    return [{"kind": "info", "text": title, "rows": rows}] if rows else []
