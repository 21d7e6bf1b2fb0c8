"""Faults of several bots, and of first values."""

from invented import ruleset

import interpreter


def _loaded(folder, *sections):
    return interpreter.load(ruleset(folder, *sections)).warnings


def bad_bot(folder):
    return _loaded(folder, "bots: {names: [red, you]}")


def kept_for_bots(folder):
    return _loaded(folder, "bots: {names: [red]}", "state: {bot: {start: 0}}")


def bad_bot_count(folder):
    return _loaded(folder, "bots: {names: [red]}", "settings: {bot_count: {default: 2}}")


def start_reads_deck(folder):
    return _loaded(folder, "decks: {deck: {cards: [1]}}", "state: {left: {start: count(deck.pile)}}")
