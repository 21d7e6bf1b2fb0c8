"""The player aid, of rules that are chosen or of those that a game began with."""

from interpreter.words.aid import player_aid
from interpreter.words.aid.records import AidView
from interpreter.words.translations import nearest_wording

from .calls import call
from .choosing import RulesChoice, rules_for
from .playing import session_of


@call
def aid(rules: RulesChoice, lang: str) -> AidView:
    loaded = rules_for(rules)
    return player_aid(loaded, nearest_wording(loaded, lang))


@call
def game_aid(game: int) -> AidView:
    session = session_of(game)
    return player_aid(session.history.rules, session.wording)
