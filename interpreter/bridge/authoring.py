"""An author's tools: checking and examples."""

from ..tools.check import check as faults_in
from ..tools.examples import run_examples
from .calls import call
from .choosing import rules_for, selection
from .fault_views import fault_view
from .records import ExamplesView, FaultView, RulesChoice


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
