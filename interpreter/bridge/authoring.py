"""An author's tools: checking, examples and simulation."""

from ..faults import AutomaError, error
from ..model.ruleset import Ruleset
from ..tools import statistics
from ..tools.check import check as faults_in
from ..tools.examples import run_examples
from ..tools.figure_records import Figures
from ..tools.simulation import Simulation, Tally, seeds_of
from .calls import call
from .choosing import rules_for, selection
from .fault_views import fault_view
from .records import ExamplesView, FaultView, RulesChoice

MOST_GAMES_A_CALL = 10_000


@call
def check(rules: RulesChoice) -> list[FaultView]:
    """The rules can be played if all of these are warnings."""
    return [fault_view(fault) for fault in faults_in(selection(rules))]


@call
def examples(rules: RulesChoice) -> ExamplesView:
    outcome = run_examples(rules_for(rules))
    return {
        "passed": outcome.passed,
        "failed": outcome.failed,
        "faults": [fault_view(fault) for fault in outcome.faults],
        "unreached": [site.path for site in outcome.unreached],
    }


def _sides(sides: list[RulesChoice]) -> list[Ruleset]:
    if len(sides) not in (1, 2):
        raise error("bad_request", where="`sides`")
    return [rules_for(rules, unattended=True) for rules in sides]


@call
def simulate(sides: list[RulesChoice], seed: int, first: int, games: int, tally: str | None = None) -> str:
    """Plays a batch with one or two sets of rules, from game number `first` on. Gives its tally, added to `tally`."""
    if first < 0 or not 1 <= games <= MOST_GAMES_A_CALL:
        raise error("bad_request", where="`games`")
    batch = Simulation(_sides(sides)).play(seeds_of(seed, first + games)[first:])
    return _sum([batch.to_json(), *([tally] if tally else [])]).to_json()


@call
def figures(sides: list[RulesChoice], tallies: list[str]) -> Figures:
    """What `automa simulate --json` gives for the games of all these tallies."""
    rules, tally = _sides(sides), _sum(tallies)
    try:
        return statistics.figures(rules, tally)
    except (LookupError, ArithmeticError, ValueError, TypeError, StopIteration):
        raise _not_a_tally() from None


def _sum(tallies: list[str]) -> Tally:
    try:
        first, *others = map(Tally.from_json, tallies)
        return sum(others, first)
    except (LookupError, ValueError, TypeError, AttributeError, RecursionError):
        raise _not_a_tally() from None


def _not_a_tally() -> AutomaError:
    return error("bad_request", where="a tally")
