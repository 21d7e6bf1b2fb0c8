"""All that can be done with rules that have loaded. A rule may be at fault, but Python may not."""

import json

from fuzz.fuzzing import LOOKS, Player, assert_worded, fits, result_or_fault, send_checked
from support import standing

from interpreter import AutomaError, Game
from interpreter.authoring.simulation import Simulation
from interpreter.core.engine.unattended import WATCHED_EVERY
from interpreter.play import session as sessions
from interpreter.play.saves.store import MemoryStore
from interpreter.words.aid import player_aid
from interpreter.words.faults import worded
from interpreter.words.layout import TextLayout
from interpreter.words.page import Page
from interpreter.words.translations import languages, wording_for
from web.backend.aiding import aid_view

LONGEST_GAME = 300  # questions; a longer one is not watched to its end


def put_to_use(rules, random, lines=25):
    lang = random.choice(languages(rules))
    with result_or_fault():
        print_out(rules, lang)
    game, store = None, MemoryStore()
    with result_or_fault():
        game = Game(sessions.start(rules, random.randrange(100), lang, lambda: store, graphical=True))
    if game:
        play(game, Player(rules, random, lang), lines)
        look_as_the_app_does(game._session.views)
        resumed = Game(sessions.resume(MemoryStore(store.news().content), graphical=True))
        assert standing(resumed.reply) == standing(game.reply)
        assert standing(resumed.send("/undo")) == standing(game.send("/undo"))
    simulation_agrees_with_play(rules, random.randrange(4) * WATCHED_EVERY + random.randrange(2))


def print_out(rules, lang):
    wording = wording_for(rules, lang)
    assert_worded(json.dumps(aid_view(rules, wording)))
    for in_full in (False, True):
        aid = player_aid(rules, in_full)
        assert_worded("\n".join(TextLayout(aid, wording, 60, in_full).sections()))
        assert_worded(Page(aid, wording, rules.looks, in_full).html([]))


def play(game, player, lines):
    history = game._session.history
    for _ in range(lines):
        line = player.line(game.reply.question)
        if player.random.random() < 0.05 and len(history.moves) > 1:
            number = player.random.randrange(1, len(history.moves))
            line = f"/fix {number} {player.line(Game(game._session.before(number)).reply.question)}"
        for name, value in send_checked(game, line).state.items():
            assert fits(player.rules.state[name].type, value), (name, value)
    for line in LOOKS:
        send_checked(game, line)


def look_as_the_app_does(views):
    """What was accepted can be drawn and explained. Only a score may fault, since no line has worked it out yet."""
    shown = [views.game(), views.log(), views.why.view()]
    for number, move in enumerate(views.history.moves):
        shown += [views.why.view(number, event) for event in (None, *range(min(len(move.events), 5)))]
    shown += [views.command_allows(command["name"]) for command in views.commands()]
    assert_worded(json.dumps(shown))
    with result_or_fault():
        views.events.scores()


def simulation_agrees_with_play(rules, seed):
    """The two run different code. They end with the same state and result, or with the same fault."""

    def simulated():
        simulation = Simulation([rules])
        sums = simulation.play(range(seed, seed + 1)).sides[0]
        return simulation.machines[0].state, sums.part("score"), set(sums.part("wins"))

    def watched():
        session = sessions.start(rules, seed, "en", lambda: None)
        while session.history.now.question and len(session.history.moves) < LONGEST_GAME:
            session.history.apply({"auto": True})
        now = session.history.now
        return None if now.question else (session.history.machine.state, now.score, set(now.winners))

    if (expected := _outcome(watched)) is not None and (found := _outcome(simulated)) is not None:
        assert found == expected


def _outcome(game):
    """A watched game does more work, and works out no measures."""
    try:
        return game()
    except AutomaError as caught:
        fault = caught.faults[0]
        assert_worded(worded(fault).text)
        is_apart = fault.id == "work_limit" or fault.values.get("rule", "").startswith("measures")
        return None if is_apart else (fault.id, fault.place)
