"""The answers to `why`, `state`, `score`, `log` and `help`, as events. A front end lays them out."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..core.messages import CUT, LONGEST_REPLY, LONGEST_SHOWN, fitting
from ..core.tree.types import List, Map, Number
from .line_reader import BUILT_IN, BuiltIn, count_in
from .reasons.answers import BEHIND_THE_QUESTION, Topic
from .views.events import RECENT_MOVES, fitting_events, info
from .views.game import Views
from .views.records import EventView, StepView
from .why import full_steps

IN_HELP = (*BUILT_IN[:2], "fix", *BUILT_IN[2:])  # after undo and redo
SHORT_ANSWER = 250  # characters
Rows = list[tuple[str, str | int]]


def listing(views: Views, command: BuiltIn) -> list[EventView]:
    """`rules` gives nothing, since the sheet is a tool that each front end draws in its own way."""
    match command.name:
        case "why":
            return (why_in_full if command.in_full else why)(views, count_in(command.argument, 1))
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


def _explained(views: Views, back: int) -> list[int]:
    """The numbers of the last `back` moves that `why` has something to say about, the latest first."""
    moves = views.history.moves
    numbers = (number for number in reversed(range(len(moves))) if views.answers.of_move(moves[number]))
    return list(islice(numbers, min(back, len(moves))))


def _topics(views: Views, back: int) -> list[Topic]:
    """Of the last move that can be explained, or of one further back."""
    numbers = _explained(views, back)
    return views.answers.of_move(views.history.moves[numbers[-1]]) if len(numbers) == back else []


def moves_in_full(views: Views, back: int) -> list[int]:
    """The move that `why` means by this number, and the last after it whose steps gave `why` nothing to say."""
    moves, explained = views.history.moves, _explained(views, back)
    decided = [number for number, move in enumerate(moves) if full_steps(move.traces)]
    if len(explained) < back:
        return [number for number in decided[::-1][back - 1 : back] if number not in explained]
    *_, following, meant = len(moves), *explained
    return [meant, *[number for number in decided if meant < number < following][-1:]]


def why(views: Views, back: int = 1) -> list[EventView]:
    """In plain words. What lies behind the waiting question is told too, if it was looked up or there is room."""
    answers, moves = views.answers, views.history.moves
    topics = _topics(views, back)
    for topic in answers.of_question(moves[-1].after) if back == 1 else ():
        if topic.steps or sum(len(event["text"]) for event in views.reasons(answers.lines(topics))) < SHORT_ANSWER:
            topics.append(topic._replace(heading=BEHIND_THE_QUESTION))
    return _plain(views, topics) or info([views.wording.phrase("nothing_decided")])


def _plain(views: Views, topics: list[Topic]) -> list[EventView]:
    events = views.reasons(views.answers.lines(topics))
    return [{"kind": "info", "text": each["text"], "depth": each.get("depth", 0)} for each in events]


def why_in_full(views: Views, back: int = 1) -> list[EventView]:
    events: list[EventView] = []
    for number in moves_in_full(views, back):
        move = views.history.moves[number]
        if not full_steps(move.traces):  # only conditions led there, which leave no steps
            events += _plain(views, views.answers.of_move(move))
            continue
        ending = views.events.ending()[-1:] if number == len(views.history.moves) - 1 else []
        said = fitting_events(views.events.view(each) for each in move.events if each.kind == "say")
        events += [*_steps(views.steps(move.traces)), *info(event["text"] for event in said + ending)]
    if back == 1 and full_steps(views.history.now.traces):
        events += [*info([views.wording.phrase("why_question")]), *_steps(views.steps(views.history.now.traces))]
    events += further_remarks(views, back, "\n".join(event["text"] for event in events))
    return fitting_events(events) or info([views.wording.phrase("nothing_decided")])


def further_remarks(views: Views, back: int, told: str) -> list[EventView]:
    """Those on phases, terms, settings and decks, which no step cites and the plain answer may have no room for."""
    topics = _topics(views, back) + (views.answers.of_question(views.history.now, in_full=True) if back == 1 else [])
    return info(views.answers.remarks(topics, told))


def _steps(roots: list[StepView]) -> Iterator[EventView]:
    remarked: set[str] = set()

    def lines(step: StepView, depth: int) -> Iterator[EventView]:
        source = step["source"]
        yield from info([f"{step['text']} ({source['text']})" if source and source["text"] else step["text"]], depth)
        if step["values"]:
            values = (f"{name} = {value['text']}" for name, value in step["values"])
            yield from info(["; ".join(fitting(values, LONGEST_SHOWN))], depth + 2)
        if source and source["remark"] and step["rule"] not in remarked:
            remarked.add(step["rule"])
            yield from info([source["remark"]], depth + 2)
        for inner in step["steps"]:
            yield from lines(inner, depth + 1)

    for root in roots:
        yield from lines(root, 0 if root["kind"] in ("marker", "cut") else 1)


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
