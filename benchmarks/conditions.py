"""The rulesets' own conditions, beside hand-written lambdas and two safe evaluators of Python expressions.

Each condition is read from its ruleset by path and compiled as a term. The others get the same condition with its
terms written out, on plain lists and dictionaries, parsed beforehand: the fastest way to use each of them.
"""

import json
from collections.abc import Callable, Iterator
from functools import reduce
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import Timer
from types import SimpleNamespace
from typing import Any, NamedTuple

import evalidate  # type: ignore[import-untyped]
import simpleeval  # type: ignore[import-untyped]

from interpreter.core.checker.value_codec import encode
from interpreter.core.engine.chance import Chance
from interpreter.core.engine.machine import Machine
from interpreter.core.engine.unattended import Unattended

from .measuring import Row, both, unattended

GAMES, EVERY_NTH_QUESTION, REPEATS, LOOPS, CALLS_A_LOOP = 3, 7, 5, 10, 10
FUNCTIONS = {function.__name__: function for function in (any, len, max, min, set, sum)}
KINDS = {"good": ("chest", "hook", "map"), "average": ("saber", "amulet", "barrel"), "bad": ("relic",)}
CATEGORY = {token: category for category, tokens in KINDS.items() for token in tokens}


class Condition(NamedTuple):
    path: str
    by_hand: Callable[[Any], bool]
    for_peers: str


BRUGES = [
    Condition(
        "grids.turn.scenarios.house.can_build.when",
        lambda s: (
            s.houses == len(s.persons)
            and s.workers > s.busy_workers
            and (s.workers > sum(c["symbol"] == "worker" for c in s.persons) or not s.reserve_workers)
            and len(s.hand) > 0
        ),
        "houses == len(persons) and workers > busy_workers"
        " and (workers > sum(c['symbol'] == 'worker' for c in persons) or not reserve_workers) and len(hand) > 0",
    ),
    Condition(
        "grids.turn.scenarios.house.has_a_house.when",
        lambda s: s.houses - len(s.persons) > 0,
        "houses - len(persons) > 0",
    ),
    Condition(
        "grids.turn.scenarios.person.can_house.when",
        lambda s: s.houses > len(s.persons) and any(c["price"] - s.person_discount <= s.guilders for c in s.hand),
        "houses > len(persons) and any(c['price'] - person_discount <= guilders for c in hand)",
    ),
    Condition(
        "grids.turn.scenarios.threat.some.when",
        lambda s: sum(s.threats.values()) > 0 and len(s.hand) > 0,
        "sum(threats.values()) > 0 and len(hand) > 0",
    ),
    Condition(
        "actions.workers.needs",
        lambda s: max(0, s.workers - s.busy_workers) <= s.worker_limit,
        "max(0, workers - busy_workers) <= worker_limit",
    ),
    Condition(
        "grids.turn.scenarios.guilders.poor.when",
        lambda s: s.guilders <= s.guilder_limit and len(s.hand) > 0,
        "guilders <= guilder_limit and len(hand) > 0",
    ),
    Condition(
        "actions.house.needs",
        lambda s: (
            s.houses - len(s.persons) == 0
            and max(0, s.workers - s.busy_workers) > 0
            and (s.workers > sum(c["symbol"] == "worker" for c in s.persons) or not s.reserve_workers)
        ),
        "houses - len(persons) == 0 and max(0, workers - busy_workers) > 0"
        " and (workers > sum(c['symbol'] == 'worker' for c in persons) or not reserve_workers)",
    ),
    Condition(
        "actions.guilders.needs",
        lambda s: s.guilders <= s.guilder_limit and len(s.hand) > 0,
        "guilders <= guilder_limit and len(hand) > 0",
    ),
    Condition(
        "actions.advance.needs",
        lambda s: (
            min(s.dice.values()) <= 2
            and sum(d for d in s.dice.values() if d <= 2) - s.reputation_discount <= min(s.reputation_limit, s.guilders)
            and not 0 < len(s.reputation_track) <= s.reputation
        ),
        "min(dice.values()) <= 2"
        " and sum(d for d in dice.values() if d <= 2) - reputation_discount <= min(reputation_limit, guilders)"
        " and not 0 < len(reputation_track) <= reputation",
    ),
    Condition(
        "actions.burn_completed_tile.needs",
        lambda s: any(c["completed"] and c["built"] > 0 for c in s.canals),
        "any(c['completed'] and c['built'] > 0 for c in canals)",
    ),
    Condition(
        "priorities.threat.prefer.red_last.when",
        lambda s: any(c["completed"] for c in s.canals),
        "any(c['completed'] for c in canals)",
    ),
    Condition("questions.drawn.when", lambda s: 5 - len(s.hand) > 0, "5 - len(hand) > 0"),
    Condition(
        "questions.laurels.when",
        lambda s: any(c["symbol"] == "laurel" for c in s.persons),
        "any(c['symbol'] == 'laurel' for c in persons)",
    ),
]
LIBERTALIA = [
    Condition(
        "tables.back_row.one_category.when",
        lambda s: len(s.today) == 3 and len({CATEGORY[t] for t in s.today}) == 1,
        "len(today) == 3 and len(set(category[t] for t in today)) == 1",
    ),
    Condition(
        "tables.back_row.two_bad.when",
        lambda s: sum(CATEGORY[t] == "bad" for t in s.today) == 2,
        "sum(category[t] == 'bad' for t in today) == 2",
    ),
    Condition(
        "tables.back_row.bad_and_good.when",
        lambda s: "bad" in [CATEGORY[t] for t in s.today] and "good" in [CATEGORY[t] for t in s.today],
        "'bad' in [category[t] for t in today] and 'good' in [category[t] for t in today]",
    ),
    Condition(
        "tables.her_card.no_eye.when", lambda s: not any(c["eye"] for c in s.hand), "not any(c['eye'] for c in hand)"
    ),
    Condition(
        "flow.dusk.when",
        lambda s: any(c["owner"] not in s.picked for c in s.island),
        "any(c['owner'] not in picked for c in island)",
    ),
    Condition(
        "actions.you_take.needs",
        lambda s: any(c["owner"] not in s.picked and c["owner"] != "you" for c in s.island),
        "any(c['owner'] not in picked and c['owner'] != 'you' for c in island)",
    ),
    Condition(
        "checks.one_to_a_space.needs",
        lambda s: s.spaces["you"] != s.spaces["automa"],
        "spaces['you'] != spaces['automa']",
    ),
]


class Times(NamedTuple):
    """Seconds for one evaluation."""

    ours: float
    by_hand: float
    simpleeval: float
    evalidate: float


def with_terms(game: str, conditions: list[Condition]) -> tuple[Machine, list[Callable[[], bool]]]:
    rules = unattended(game).merged.rules
    terms = {
        f"terms.measured_{at}": reduce(getitem, condition.path.split("."), rules).text
        for at, condition in enumerate(conditions)
    }
    with TemporaryDirectory() as folder:
        variant = Path(folder, "measured.yaml")
        variant.write_text(json.dumps({"format": 1, "id": "measured", "extends": game, "add": terms}), "utf-8")
        machine = Machine(unattended(game, str(variant)), traced=False)
    # Only a watched game can be paused, so the unattended code reads that one's state.
    runner = Unattended(machine.rules)
    runner.names.update({name: machine.names[name] for name in ("S", "B", "over")})
    return machine, [
        runner.function(term) for term in machine.rules.sections["terms"].values() if str(term.path) in terms
    ]


def mid_game_states(machine: Machine) -> Iterator[dict[str, Any]]:
    """Pauses real games now and then, and gives the machine's state as plain values."""
    asked, rules = 0, machine.rules
    for seed in range(GAMES):
        machine.run_from(machine.opening(Chance(seed)))
        while machine.asking:
            asked += 1
            if asked % EVERY_NTH_QUESTION == 0:
                settings = {name: encode(each.type, machine.state[each.slot]) for name, each in rules.settings.items()}
                yield settings | {name: encode(*machine.value_of(name)) for name in rules.state}
            machine.renew_budget()
            machine.answer(machine.stand_in(*machine.asking))


def contenders(condition: Condition, ours: Callable[[], bool], state: dict[str, Any]) -> list[tuple[Any, ...]]:
    """A function and its arguments, for each field of `Times`."""
    names, text = state | {"category": CATEGORY}, condition.for_peers
    simple = simpleeval.EvalWithCompoundTypes(names=names, functions=dict(FUNCTIONS))
    model = evalidate.base_eval_model.clone()
    model.nodes += ["Call", "Attribute", "GeneratorExp", "ListComp", "comprehension", "Store"]
    model.allowed_functions += FUNCTIONS
    model.attributes += ["values"]
    return [
        (ours,),
        (condition.by_hand, SimpleNamespace(**state)),
        (simple.eval, text, simple.parse(text)),
        (eval, evalidate.Expr(text, model).code, names),
    ]


def timer(call: tuple[Any, ...]) -> Timer:
    """Several calls to a loop, all from local names, so that little but the call is timed."""
    arguments = ", ".join(f"a{at}" for at in range(1, len(call)))
    return Timer(f"f({arguments});" * CALLS_A_LOOP, f"[f, {arguments}] = call", globals={"call": call})


def times_of(game: str, conditions: list[Condition]) -> dict[str, Times]:
    machine, compiled = with_terms(game, conditions)
    samples: dict[str, list[Times]] = {condition.path: [] for condition in conditions}
    for state in mid_game_states(machine):
        for condition, ours in zip(conditions, compiled, strict=True):
            machine.renew_budget()
            calls = contenders(condition, ours, state)
            results = [function(*arguments) for function, *arguments in calls]
            if len(set(results)) != 1:
                raise AssertionError(f"The four ways to work out {condition.path} give {results} in {state}.")
            timers = list(map(timer, calls))
            rounds = [[each.timeit(LOOPS) / (LOOPS * CALLS_A_LOOP) for each in timers] for _ in range(REPEATS)]
            samples[condition.path].append(Times(*map(min, zip(*rounds, strict=True))))
    return {f"{game} {path}": mean(times) for path, times in samples.items()}


def mean(times: list[Times]) -> Times:
    return Times(*(sum(column) / len(times) for column in zip(*times, strict=True)))


def conditions() -> Iterator[Row]:
    each = times_of("bruges", BRUGES) | times_of("libertalia", LIBERTALIA)
    whole = mean(list(each.values()))
    ratios = sorted(((times.ours / times.by_hand, path) for path, times in each.items()), reverse=True)
    detail = f"{both(whole.ours, whole.by_hand)}, the mean of {len(each)} conditions. Furthest behind:"
    detail += "".join(f"\n{ratio:.2f} x {path}" for ratio, path in ratios[:3])
    yield Row("a condition / a hand-written lambda", whole.ours / whole.by_hand, 1.2, detail=detail)
    for peer, taken in (("simpleeval", whole.simpleeval), ("evalidate", whole.evalidate)):
        yield Row(f"a condition / {peer}", whole.ours / taken, 1, detail=both(whole.ours, taken))
