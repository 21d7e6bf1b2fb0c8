"""Adds bots, rounds, maps, places, flowcharts and the other larger nouns to an invented ruleset, each by chance."""

from fuzz.invented_rules import CARD, CARDS, FLAG, HUE, NUMBER, STORED, Author

MAY_BE_OWN = [*STORED, "PACK", "BOARD", "DIE", "SPINNER", "LIMIT"]
# An expression may stand wherever a name of its type may.
ON_THE_MAP = {
    "TROOPS[CAMP]": NUMBER,
    "TROOPS[2]": NUMBER,
    "distance(CAMP, [1, FORT])": NUMBER,
    "(CAMP < 3)": FLAG,
    "(FORT in neighbours(CAMP))": FLAG,
}
OF_THE_BOTS = {"RIVAL.COINS": NUMBER, "sum(bots.COINS)": NUMBER, "count(bots where COINS > bot.COINS)": NUMBER}
NOUNS = ("bots", "loops", "sides", "spaces", "places", "flowcharts", "icons", "stand_ins", "rungs", "reasons")


class NounAuthor(Author):
    def __init__(self, random, slips=0.0):
        super().__init__(random, slips)
        self.nouns = [noun for noun in NOUNS if random.random() < 0.6]
        self.locals |= ON_THE_MAP if "spaces" in self.nouns else {}
        self.locals |= OF_THE_BOTS if "bots" in self.nouns else {}

    def maybe(self, entries):
        return {key: value for key, value in entries.items() if self.random.random() < 0.5}

    def play(self, rules, *steps):
        """Some of these steps, in a phase that is played early."""
        phase = rules["flow"][self.random.choice(["OPENING", "OPENING", "MIDDLE"])]
        phase["do"][1:1] = self.random.sample(steps, self.random.randint(1, min(3, len(steps))))

    def ruleset(self):
        rules = super().ruleset()
        rules["types"]["side"]["values"].insert(0, "you")
        for noun in self.nouns:
            getattr(self, noun)(rules)
        return rules

    def bots(self, rules):
        own = ["COINS", *self.random.sample(MAY_BE_OWN[1:], self.random.randrange(8))]
        rules["bots"] = {"names": ["YOU", "RIVAL"], "own": own}
        rules["settings"] |= self.maybe({"bot_count": {"default": self.random.randint(1, 2), "type": "number 1..2"}})
        rules["flow"]["MIDDLE"]["turns"] = "bot in bots"
        richest = {"RUNG": {"highest": "COINS"}, "TIE": {"lowest": "total"}}
        rules["priorities"]["RICHEST"] = {"among": "bots", "prefer": richest}
        rules["actions"]["ROB"] = {"choose": {"PICKED": "RICHEST"}, "say": "Rob {PICKED}.", "do": "PICKED.COINS -= 1"}
        self.play(rules, "ROB", "RIVAL.COINS += 1", {"each": "bot in reverse(bots)", "do": self.steps()})

    def loops(self, rules):
        pick, write = self.random.choice, self.expression
        turns = {"turns": pick(["WHO in every(HUE)", "WHO in TINTS"])}
        bounds = {"times": pick([0, 2, 3, "LIMIT"]), **self.maybe({"until": write(FLAG, 1), "counter": "LAP"})}
        loop = pick([bounds, turns, turns | bounds, turns | {"until": "all passed"}])
        steps = [{"ask": "PAUSE"}, *self.steps(0)]
        if loop.get("until") == "all passed":
            steps.append({"confirm": "Does {WHO} pass?", "do": "passed += WHO"})
        rules["flow"]["LAPS"] = loop | self.maybe({"when": write(FLAG, 1), "note": self.message()}) | {"do": steps}
        if self.random.random() < 0.7:
            back = {"from": pick(["OPENING", "MIDDLE", "LAPS"]), "times": 2, **self.maybe({"counter": "round"})}
            rules["flow"][pick(["LAPS", "ENDING"])]["repeat"] = back

    def sides(self, rules):
        whose = self.random.choice(["you", "all", ["YOU", "RIVAL"]])
        rules["score"]["SHARE"] = {"is": "place(side, every(side)) + count(every(HUE))", "side": whose}
        rules["score"]["YOURS"] = {"is": self.random.choice([0, 2, 9]), "side": "you"}
        rules["priorities"]["LEADER"] = {"among": "every(side)", "prefer": {"RUNG": {"highest": "total"}}}
        winner = self.random.choice(["LEADER", "LEADER", "[you, YOU]", "every(side) where false", "you"])
        rules["flow"]["ENDING"]["do"] += [{"note": "You have {you.total}."}, {"winner": winner}]

    def spaces(self, rules):
        paths = self.random.choice([["1-2-3-FORT", "2-4"], ["1-2"], {"2": [1, 3, "FORT"]}])
        rules["types"]["SPOT"] = {"values": ["1..4", "FORT"], "paths": paths}
        rules["state"]["CAMP"] = {"type": "SPOT", "start": 2, "show": True}
        rules["state"]["TROOPS"] = {"type": "number by SPOT", "start": {"2": 1}, "show": True}
        rules["dice"]["WAY"] = {"faces": "neighbours(CAMP)", "type": "SPOT"}
        rules["questions"]["WHERE"] = {"text": "Where?", "type": "SPOT", "among": "neighbours(CAMP) + CAMP"}
        rules["questions"]["WHERE"]["auto"] = "random"
        rules["questions"]["MANY"] = {"text": "How many?", "type": "number 0..9 by SPOT", "auto": {"FORT": 2}}
        rungs = {"RUNG": {"lowest": "distance(it, FORT)"}, "TIE": {"highest": "it"}}
        rules["priorities"]["NEAREST"] = {"among": "neighbours(CAMP) where TROOPS[it] < 3", "prefer": rungs}
        rules["actions"]["MARCH"] = {"choose": {"PICKED": "NEAREST"}, "say": "To {PICKED}.", "do": "CAMP = PICKED"}
        self.play(
            rules,
            *("MARCH", "CAMP = toward(CAMP, FORT)", "TROOPS += spread(5, [CAMP] + neighbours(CAMP))"),
            *({"roll": "WAY", "into": "CAMP"}, {"ask": "WHERE", "into": "CAMP"}, {"ask": "MANY", "into": "TROOPS"}),
            {"case": "CAMP", "of": {"1..2": self.steps(0), "FORT": []}, "otherwise": self.steps(0)},
        )

    def places(self, rules):
        rules["places"] = {"PIECES": ["HAND", "BOXES", "PACK"]}
        goals = ["HAND", "BOXES[TINT]", "PACK.discards", "none"]
        moved = [self.expression(self.random.choice([CARD, CARDS]), 1) for _ in goals]
        self.play(rules, *(f"move {piece} to {goal}" for piece, goal in zip(moved, goals, strict=True)))

    def flowcharts(self, rules):
        def gate(name):
            condition = self.expression(FLAG, 1)
            mixed = {"confirm": f"{condition} or not {name} and SURE", "question": "Is {COINS} enough?"}
            return self.random.choice([{"confirm": "Is {TINT} free?"}, {"confirm": f"SURE and {condition}"}, mixed])

        rules["actions"]["BOX"] = gate("ASKED") | {"do": self.steps(), "otherwise": "FIRST"}
        rules["actions"]["BOX"] |= self.maybe({"needs": self.expression(FLAG), "choose": {"PICKED": "BEST(HAND)"}})
        rules["grids"]["BOARD"]["scenarios"]["HOME"]["ROW"] |= gate("WANTED")
        cases = {self.expression(FLAG, 1): self.steps(0), "COINS > 4": {"say": "Rich.", "do": "COINS -= 1"}}
        self.play(
            rules,
            *("BOX", {"play": "BOARD"}, {"case": cases | self.maybe({"otherwise": self.steps(0)})}),
            gate("HOPED") | {"do": self.steps(0), "else": self.steps(0)},
            {"case": "BID", "of": {"none": [], "1, 3..5": self.steps(0)}, "otherwise": self.steps(0)},
        )

    def icons(self, rules):
        icons = ["EARN(2)", "EARN(1)", "EITHER(EARN(9), FIRST)", "GIVE(r1)", "FIRST"]
        rules["actions"]["EARN"] = {"takes": {"GIVEN": NUMBER}, "needs": "GIVEN < COINS", "do": "COINS += GIVEN"}
        rules["actions"]["EITHER"] = {"takes": {"ONE": "action", "OTHER": "action"}, "do": {"try": "[ONE, OTHER]"}}
        rows = [{"ICONS": self.random.sample(icons, 2), "COPIES": copies} for copies in (1, 2)]
        rules["data"]["ORDERS"] = {"columns": {"ICONS": "list of action", "COPIES": NUMBER}, "rows": rows}
        rules["decks"]["STACK"] = {"cards": "ORDERS", "quantity": "COPIES", "show": True}
        rules["dice"]["CUBE"] = {"type": "action", "faces": self.random.sample(icons, 3)}
        rules["grids"]["BOARD"]["scenarios"]["HOME"]["ROW"]["do"].insert(0, self.random.choice(icons))
        rules["state"]["PLAN"]["start"] = self.random.sample(icons, 2)
        verb = self.random.choice(["try", "do_all"])
        self.play(
            rules,
            *({"play": "BOARD"}, "PLAN = (PLAN where can(it)) + EARN(COINS)"),
            {"do": [{"draw": "STACK", "into": "DRAWN"}, {"note": "It draws {DRAWN}."}, {verb: "DRAWN.ICONS"}]},
            {"do": [{"roll": "CUBE", "into": "FACE"}, {verb: "FACE", "otherwise": self.steps(0)}]},
        )

    def stand_ins(self, rules):
        rules["auto"] = "random"
        kinds = ["number 1..6", HUE, "list of 2 HUE", "maybe HUE", CARD, "number 0..3 by HUE", "list of HUE"]
        check = {"ROW": {"needs": f"answer == answer or {self.expression(FLAG, 1)}", "else": "No."}}
        rules["questions"]["GUESS"] = {"text": "Well?", "type": self.random.choice(kinds), "checks": check}
        rules["questions"]["PICK"] = {"text": "Which?", "type": CARDS, "among": self.expression(CARDS, 1)}
        rules["dice"]["DIE"]["faces"] = "1..max(1, min(9, COINS))"
        rules["state"]["COINS"]["start"] = "LIMIT + 1"
        self.play(rules, {"do": [{"ask": "GUESS"}, {"note": "{GUESS}"}]}, {"ask": "PICK", "into": "HAND"})

    def rungs(self, rules):
        borrowed = self.random.choice(["BEST", "BEST from TIE", "BEST from RUNG to RUNG"])
        among = {"takes": {"GIVEN": CARDS}, "among": "GIVEN + HAND where COST < 9"}
        rules["priorities"]["NEXT"] = among | {"prefer": {"OWN": {"favour": "SUIT < BLUE"}}, "then": borrowed}
        rules["actions"]["FIRST"]["choose"] = {"PICKED": "NEXT(PACK.discards)"}
        self.play(rules, "FIRST")

    def reasons(self, rules):
        def words(*keys, shown=""):
            return self.maybe({key: f"it has {{{self.placeholder(NUMBER)}}}{shown}" for key in keys})

        best, row = rules["priorities"]["BEST"], rules["grids"]["BOARD"]["scenarios"]["HOME"]["ROW"]
        for rule in (rules["actions"]["FIRST"], rules["actions"]["GIVE"], rules["tables"]["LOOKUP"]["ROW"], row):
            rule |= words("because", "because_not")
        best["prefer"]["TIE"] |= words("because", "because_not", "because_tie", shown=" and {it}")
        for rule in (rules["actions"]["SECOND"], rules["flow"]["LATE"], rules["terms"]["DOUBLE"], best):
            rule |= self.maybe({"about": "It goes by {LIMIT}.", "ruling": "The sheet is silent."})
        rules["state"][self.random.choice(list(STORED))] |= {"hidden": True, "show": False}
        self.play(rules, {"play": "BOARD"}, {"note": "{COINS > 0|{COINS} {COINS|coin|coins}|nothing}"})
