"""Top-level checks that fail at once, and keys that do nothing."""

from invented import ruleset

import interpreter


def settings_refused(folder):
    interpreter.load(ruleset(folder, "settings: {days: {default: 0}}", "checks: {some: {needs: days > 0, else: No.}}"))


def opening_refused(folder):
    rules = ruleset(folder, "state: {coins: {start: 0}}", "checks: {some: {needs: coins > 0, else: No.}}")
    return interpreter.load(rules).warnings


def idle_key(folder):
    return interpreter.load(ruleset(folder, "state: {coins: {is: 1, min: 0}}")).warnings


def empty_key(folder):
    return interpreter.load(ruleset(folder, "state: {coins: {type: number, show: true, start: }}")).warnings
