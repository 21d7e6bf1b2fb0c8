"""Writes rulesets at random, from a grammar over the language's types, functions and steps.

A type is its text in the language. Every name of the author's is written in capitals, so that it can be swapped for a
more awkward one at the end.
"""

import json
import re

NUMBER, FLAG, TEXT, HUE, CARD = "number", "yes or no", "text", "HUE", "CARD"
NUMBERS, HUES, CARDS = (f"list of {kind}" for kind in (NUMBER, HUE, CARD))
STORED = {
    "COINS": NUMBER,
    "READY": FLAG,
    "MOTTO": TEXT,
    "TINT": HUE,
    "TOP": CARD,
    "MARKS": NUMBERS,
    "TINTS": HUES,
    "HAND": CARDS,
    "HEAPS": "list of list of number",
    "STOCK": "number by HUE",
    "BOXES": "list of CARD by HUE",
    "BID": "maybe number",
    "SPARE": "maybe CARD",
    "PLAN": "list of action",
    "SOME": "maybe list of HUE",
    "NOTES": "list of maybe text",
}
TYPES = list(STORED.values())
# <type> stands for an expression. T is the type that is wanted, I its item, and X any one type.
LEAVES = {
    NUMBER: ["0", "1", "2", "3", "7", "LIMIT", "TOP.COST", "STOCK.RED"],
    FLAG: ["true", "false", "TOP.RARE"],
    TEXT: ["'words'", "''", '"a {b} c"'],
    HUE: ["HUE.RED", "HUE.BLUE", "TOP.SUIT"],
    "action": ["PLAN[1]"],
    CARDS: ["PACK.discards", "PACK.pile"],
    HUES: ["every(HUE)"],
    NUMBERS: ["SHEET.COST", "[1, 2, 2]"],
}
FOR_ALL = ["(<T> if <yes or no> else <T>)", "(<list of T> + [<T>])[1]"]
BRANCHES = {
    NUMBER: [
        *(f"(<number> {sign} <number>)" for sign in ("+", "-", "*", "// 2 +", "% 3 -")),
        *("-<number>", "abs(<number>)", "min(<number>, <number>)", "max(<list of number> + 0)", "count(<list of X>)"),
        *("sum(<list of number>)", "sum(<number by HUE>)", "<number by HUE>[<HUE>]", "<CARD>.COST", "<HUE>.POWER"),
        *("place(<X>, <list of X>)", "last_place(<X>, <list of X>)", "distance(<HUE>, <HUE>)"),
    ],
    FLAG: [
        *("(<X> == <X>)", "(<X> != <X>)", "(<X> in <list of X>)", "(<X> not in <list of X>)", "(not <yes or no>)"),
        *("(<number> >= <number>)", "(<yes or no> and <yes or no>)", "(<yes or no> or <yes or no>)", "(BID == none)"),
        *("any(<list of X>)", "all(<list of yes or no>)", "all(<list of CARD> where COST > <number>)"),
        *("(<HUE> < <HUE>)", "is_stand_in(SHEET)", "(passage(<maybe text>, [<text>], [<text>]) == none)"),
    ],
    HUE: ["<CARD>.SUIT", "ahead(<HUE>, every(HUE), <number>)", "toward(<HUE>, <HUE>)"],
    CARD: ["CARD(<HUE>, abs(<number>) % 10, <yes or no>, <maybe text>)"],
    NUMBERS: ["numbers(<number> % 3, <number> % 5)", "sorted(<T>)", "<list of CARD>.COST"],
    HUES: ["sorted(<T>)", "<list of CARD>.SUIT", "neighbours(<HUE>)"],
    CARDS: ["<list of CARD by HUE>[<HUE>]"],
    "number by HUE": ["counts(<list of HUE>)", "(<T> + <T>)", "spread(abs(<number>) % 7, every(HUE))"],
}
FOR_LISTS = [
    *("[<I>]", "[<I>, <I>]", "(<T> + <T>)", "(<T> - <T>)", "(<T> + [<I>])", "first(<T>, <number>)", "reverse(<T>)"),
    *(
        "last(<T>, <number>)",
        "without(<T> + [<I>], -1)",
        "distinct(<T>)",
        "flatten([<T>, <T>])",
        "starting_at(<I>, <T>)",
    ),
    *("(<T> where <yes or no>)", "(<T> where it != <I>)", "(<I> for EACH in <list of X> where EACH != <X>)"),
    "copies(<I>, <number> % 3)",
]
# Rules may use these only after they are defined, so that there is no circle.
LATER = {
    NUMBER: ["DOUBLE(<number>)", "LOOKUP(<HUE>)", "DERIVED", "total"],
    FLAG: ["can(FIRST)", "can(GIVE(<CARD>))"],
    CARDS: ["ranked(BEST(<list of CARD>))"],
}
TARGETS = STORED | {"TOP.COST": NUMBER, "STOCK[TINT]": NUMBER, "BOXES.BLUE": CARDS, "PACK.discards": CARDS}
AWKWARD = """rows do say note text about shown else before after when then is start default values fields gives needs
    choose among prefer ask roll count sum first list maybe by of level id format flow value key pile discards
    S K H d c r v1 f1 left leave Leave enter spend __import__ __builtins__ exec lambda
    bot bots side passed round all times turns case otherwise random you own names include places because
    yield def class None é ß ǅ _""".split()


class Author:
    """`slips` is how often it writes an expression of the wrong type, for the checker to catch or to cope with."""

    def __init__(self, random, slips=0.0):
        self.random, self.slips, self.later = random, slips, False
        self.locals = {}

    def expression(self, kind, depth=2):
        pick = self.random.choice
        kind = pick(TYPES) if self.random.random() < self.slips else kind
        item = kind.removeprefix("list of ") if kind.startswith("list of ") and " by " not in kind else None
        leaves = [name for name, held in (STORED | self.locals).items() if held == kind] + LEAVES.get(kind, [])
        branches = [*BRANCHES.get(kind, []), *(FOR_LISTS if item else []), *(LATER.get(kind, []) * self.later)]
        if kind.startswith("maybe "):
            leaves.append(f"(<{kind.removeprefix('maybe ')}> if READY else none)")
        if depth > 0:
            leaves += branches + FOR_ALL[: 1 if " by " in kind else 2]
        if self.random.random() < self.slips:
            leaves = ["[]", "none", "[[]]", "[none]", "RED", "ordinal(2)", "PACK", "BOARD", "FIRST", "SHEET", "[][1]"]
        other = pick([each for each in TYPES if " by " not in each])

        def inner(found):
            meant = re.sub(r"\b[TIX]\b", lambda letter: {"T": kind, "I": item, "X": other}[letter[0]], found[1])
            return self.expression(meant, depth - 1)

        return re.sub(r"<([A-Za-z ]+)>", inner, pick(leaves or ["[<I>]" if item else "STOCK"]))

    def knowing(self, names, write):
        outer, self.locals = self.locals, self.locals | names
        written, self.locals = write(), outer
        return written

    def placeholder(self, kind):
        """It can hold no braces."""
        return self.expression(kind, 1).replace('"a {b} c"', "''")

    def message(self):
        shown = self.placeholder(self.random.choice(TYPES))
        return f"It is {{{shown}}}, {{ordinal(COINS)}} {{COINS|one|many}} {{READY|yes|no}} {{TINT|a|b|c}}."

    def step(self, depth, actions):
        pick, write = self.random.choice, self.expression
        target, kind = pick(list(TARGETS.items()))
        moved, one = pick([(("HAND", "BOXES.RED", "PACK.pile"), CARDS), (("MARKS", "HEAPS[1]"), NUMBERS)])
        sign = pick(["=", "+=", "-="]) if kind == NUMBER or re.fullmatch(r"list of \w+", kind) else "="
        plain = [
            *[lambda: f"{target} {sign} {write(kind)}"] * 5,
            lambda: f"move {write(one)} from {pick(moved)} to {pick(moved)}",
            lambda: {pick(["say", "note"]): self.message()},
            lambda: {"ask": f"QUERY({write(NUMBER)})", "into": self.answer_target},
            lambda: {"ask": "PAUSE"},
            lambda: {"roll": "DIE", "into": "COINS"},
            lambda: {
                "roll": "SPINNER",
                "count": write(NUMBER, 0),
                "distinct": pick([False] * 3 + [True]),
                "into": "TINTS",
            },
            lambda: {"draw": "PACK", "count": write(NUMBER, 0), "keep": pick([True, False]), "into": "HAND"},
            lambda: {pick(["draw", "peek"]): "PACK", "into": "SPARE"},
            lambda: {"shuffle": "PACK"},
            lambda: {"one_of": f"[{write(NUMBER, 0)}] + MARKS", "into": "COINS"},
            lambda: {"start": "BOARD", "at": f"{write(NUMBER, 1)} % 2 + 1"},
            lambda: {"if": f"COINS > 5 and {write(FLAG)}", **pick([{"go": "ENDING"}, {"winner": "YOU"}])},
        ]
        calls = [
            lambda: f"GIVE({write(CARD)})",
            lambda: {"try": pick(["[FIRST, SECOND]", "PLAN", "SECOND"]), "otherwise": [{"note": self.message()}]},
            lambda: {"do_all": pick(["[FIRST, SECOND]", "PLAN"])},
            lambda: {"play": "BOARD"},
        ]

        def body(**names):
            return self.knowing(names, lambda: self.steps(depth - 1, actions))

        nested = [
            lambda: {"if": write(FLAG), "do": body(), "else": body()},
            lambda: {"repeat": f"{write(NUMBER, 1)} % 4", "do": body(), "until": write(FLAG)},
            lambda: {"each": f"ITEM in {write(CARDS)} where {write(FLAG, 1)}", "do": body(ITEM=CARD)},
            lambda: {"case": write(HUE), "of": {"RED": body(), "BLUE, GREEN": body()}},
            lambda: {"confirm": f"READY or {write(FLAG, 1)} and SURE", "do": body(), "else": body()},
            lambda: {"if": "true", "do": [f"let KEPT = {write(kind)}", *body(KEPT=kind)]},
        ]
        return pick(plain + calls * 2 * actions + nested * 2 * (depth > 0))()

    def steps(self, depth=1, actions=True):
        return [self.step(depth, actions) for _ in range(self.random.randint(1, 2))]

    def things(self):
        starts = {"COINS": 3, "MARKS": [4, 1], "HAND": "r1 b2x g5", "HEAPS": [[1], []], "PLAN": ["SECOND"]}
        state = {name: {"type": kind, "show": self.random.random() < 0.5} for name, kind in STORED.items()}
        for name, start in starts.items():
            state[name]["start"] = start
        state["HAND"] |= self.random.choice([{}, {"sorted_by": "COST"}])
        fields = {"SUIT": HUE, "COST": "number -99..99", "RARE": FLAG, "LABEL": "maybe text"}
        hues = {name: {"typed": name[0].lower(), "POWER": at} for at, name in enumerate(["RED", "BLUE", "GREEN"])}
        return {
            "settings": {"LIMIT": {"default": 4}},
            "levels": {"HARD": {"LIMIT": 9}},
            "types": {
                HUE: {"fields": {"POWER": NUMBER}, "values": hues, "paths": ["RED-BLUE-GREEN"]},
                CARD: {"fields": fields, "typed": "{SUIT}{COST}{RARE|x|}"},
                "side": {"values": ["YOU", "RIVAL"]},
            },
            "dice": {"DIE": {"faces": "1..6"}, "SPINNER": {"faces": ["RED", "RED", "BLUE"], "type": HUE}},
            "data": {"SHEET": {"columns": {"COST": NUMBER}, "rows": [{"COST": 1}, {"COST": 5}]}},
            "decks": {"PACK": {"of": CARD, "cards": {"r1": 2, "b7x": 1}, "bag": self.random.random() < 0.5}},
            "state": state | {"DERIVED": {"is": self.expression(NUMBER)}},
        }

    def decisions(self):
        write = self.expression
        rungs = [
            {"lowest": "COST"},
            {"highest": f"it.COST * {write(NUMBER, 0)}", "when": write(FLAG, 1)},
            {"favour": f"SUIT == {write(HUE, 1)}"},
            {"avoid": "RARE"},
            {"by": "SUIT", "order": write(HUES, 1)},
            {"by": "it", "order": write(CARDS, 1)},
        ]
        prefer = dict(zip(("RUNG", "TIE"), self.random.sample(rungs, 2), strict=True))
        rows = {"ROW": {"when": "GIVEN == RED", "gives": write(NUMBER)}, "REST": {"gives": write(NUMBER, 1)}}
        return {
            "terms": {"DOUBLE": {"takes": {"GIVEN": NUMBER}, "is": f"GIVEN * 2 + {write(NUMBER, 1)}"}},
            "tables": {"LOOKUP": {"takes": {"GIVEN": HUE}, **rows}},
            "priorities": {
                "BEST": {"takes": {"GIVEN": CARDS}, "among": "GIVEN", "prefer": prefer},
                "LUCKY": {"among": write(CARDS, 1), "prefer": {"RUNG": {"random": True}}},
            },
            "score": {"POINTS": write(NUMBER, 1)},
            "actions": {
                "FIRST": {"needs": write(FLAG), "choose": {"PICKED": "BEST(HAND)"}, "say": "It takes {PICKED}."},
                "GIVE": {"takes": {"GIVEN": CARD}, "needs": write(FLAG, 1), "do": "HAND += GIVEN"},
            },
        }

    def ruleset(self):
        write = self.expression
        self.answer_target, answer = self.random.choice(list(STORED.items()))
        rules = {"format": 1, "id": "invented"} | self.things() | self.decisions()
        self.later = True
        second = {"choose": {"PICKED": "LUCKY"}, "confirm": "SURE", "do": self.steps(1, False)}
        rules["actions"]["SECOND"] = second | {self.random.choice(["before", "after"]): self.steps(0, False)}
        rules["decks"]["PACK"] |= self.random.choice([{}, {"when_empty": ["PACK.pile = first(HAND, 3)"]}])
        row = {"when": write(FLAG), "do": ["FIRST", "SECOND"], "then": "AWAY"}
        scenarios = {"HOME": {"ROW": row, "REST": {"then": "AWAY"}}, "AWAY": {"REST": {"do": "SECOND", "then": "HOME"}}}
        query = {"takes": {"GIVEN": NUMBER}, "text": self.message(), "type": answer, "when": write(FLAG, 1)}
        query |= {"default": write(answer), "checks": {"ROW": {"needs": "answer == answer", "else": self.message()}}}
        taken = self.random.choice(TYPES)
        command = {"about": "An order.", "takes": {"GIVEN": taken}, "do": self.knowing({"GIVEN": taken}, self.steps)}
        return rules | {
            "grids": {"BOARD": {"scenarios": scenarios, "stuck": {"then": "HOME"}}},
            "questions": {
                "QUERY": query | {"auto": self.random.choice([write(answer), [f"answer = {write(answer)}"]])},
                "PAUSE": {"text": "Go on.", "offers": "NOTES + ['COINS +1']"},
                "SURE": {"text": "Sure?", "type": FLAG, "default": True},
            },
            "commands": {"ORDER": command},
            "checks": {"ROW": {"needs": "count(HAND) < 30", "else": self.message()}},
            "flow": {
                **{name: {"do": [{"ask": "PAUSE"}, *self.steps()]} for name in ("OPENING", "MIDDLE", "LATE")},
                "LAPS": {"times": 2, "do": self.steps(0)},
                "ENDING": {"do": [{"ask": "PAUSE"}]},
            },
        }


def invented(author, awkward=0):
    """A ruleset's text. JSON is YAML too."""
    random, text = author.random, json.dumps(author.ruleset(), indent=1)
    names = {name: name.lower() + "_" + name[0].lower() for name in sorted(set(re.findall(r"\b[A-Z]{3,}\b", text)))}
    names |= dict(zip(random.sample(list(names), awkward), random.sample(AWKWARD, awkward), strict=True))
    return re.sub(r"\b[A-Z]{3,}\b", lambda name: names[name[0]], text)
