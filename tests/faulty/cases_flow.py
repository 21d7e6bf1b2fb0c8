"""Stand-ins that fail in play, and a loop that a variant drops."""

from invented import flow, ruleset, variant, write

import interpreter
from interpreter.core.engine.unattended import Unattended


def no_random_answer(folder):
    question = "questions: {pick: {text: Pick., type: number 1..2, among: '[3]', auto: random}}"
    Unattended(interpreter.load(ruleset(folder, question, flow("- ask: pick")))).play(1)


def loop_replaced(folder):
    return interpreter.load(variant(folder, "once", "change: {flow.take_turn.do: play_card}", "bruges")).warnings


def ask_one_word(folder):
    interpreter.load(ruleset(folder, flow("- ask: Continue")))


def cannot_keep(folder):
    question = "questions: {wait: {text: Q, type: number, keeps: {in: '[1]', at: '[1]', field: note}}}"
    interpreter.load(write(folder / "toy.yaml", f"format: 1\nid: toy\nflow: {{main: {{do: [ask: wait]}}}}\n{question}"))
