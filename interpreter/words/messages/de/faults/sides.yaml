# German, model-translated.
bad_bot: ["Ein Bot kann nicht `{name}` heißen, denn der Name ist vergeben.", "Gib jedem Bot einen eigenen Namen. `you` ist der Spieler."]
kept_for_bots: ["Mit `bots` wird der Name `{name}` schon für dich angelegt.", "Entferne diesen Eintrag, oder gib ihm einen anderen Namen."]
bad_bot_count: ["`bot_count` sagt, wie viele Bots mitspielen, und braucht darum einen Bereich.", "Schreib `type: number 1..{most}` oder einen engeren Bereich."]
start_reads_deck: ["Ein `start` wird berechnet, bevor die Stapel gefüllt sind, und kann darum keinen lesen.", "Setz das stattdessen in der ersten Phase."]
