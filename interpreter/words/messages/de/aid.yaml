# German, model-translated.
aid_section_pieces: Material
aid_section_grids: Das Raster
aid_remarks: Unsere Auslegungen
aid_at_the_start: Zu Beginn
aid_lead_grids: Im Szenario des Markers gilt die erste passende Zeile. Je Zug folgt ihre nächste mögliche Aktion, nach der letzten zieht der Marker weiter.
aid_lead_tables: Es gilt die erste passende Zeile.
aid_lead_priorities: Jeder Schritt löst Gleichstände des vorigen. Zuletzt gewinnt, was links liegt.
aid_setting: "Deine Einstellung: {name} ist {value}."
aid_chosen: "{name} (gewählt)"
aid_any: überall
aid_stuck: ein Kreis ohne Aktion
aid_takes: "Gegeben: {names}."
aid_among: "Zur Wahl: {items}."
aid_needs: "Bedingung: {condition}."
aid_choose: Wähle {name} nach der Liste {priority}, die etwas finden muss.
aid_answer: die Antwort auf „{question}“ ist {holds|ja|nein}
aid_if: "Falls gilt: {condition}, dann: {steps}"
aid_else_if: "Falls sonst gilt: {condition}, dann: {steps}"
aid_otherwise: "Sonst: {steps}"
aid_each: "Für jedes {name} in {items}: {steps}"
aid_repeat: "So oft ({times}): {steps}"
aid_until: "Wiederhole, bis gilt ({condition}): {steps}"
aid_turns: Ein Zug für jedes {name} in {items}.
aid_times: "Durchgänge: {times}."
aid_counter: "{name} zählt sie ab 1."
aid_ends: "Das wiederholt sich, bis gilt: {condition}."
aid_all_passed: alle haben gepasst
aid_round: Dann beginnt es wieder bei {phase}.
aid_nothing: Nichts geschieht.
aid_let: "{name} steht für {value}."
aid_set: Setze {target} auf {value}.
aid_add: Füge {value} zu {target} hinzu.
aid_take: Nimm {value} von {target} weg.
aid_move: Lege {items} von {source} nach {target}.
aid_do: Führe {action} aus.
aid_try_one: Führe {actions} aus, wenn das möglich ist.
aid_try: "Führe die erste mögliche Aktion aus: {actions}."
aid_if_impossible: "Geht das nicht: {steps}"
aid_into: Das Ergebnis ist {name}.
aid_roll: Wirf den Würfel {die}.
aid_roll_times: Wirf den Würfel {die} {count} Mal.
aid_roll_distinct: Wirf neu, wenn sich eine Seite wiederholt.
aid_draw: Ziehe {count} von {deck}, zum Abwerfen.
aid_draw_keep: Ziehe {count} von {deck}, zum Behalten.
aid_peek: Sieh dir {count} oben auf {deck} an.
aid_shuffle: Mische {items}.
aid_shuffle_deck: Mische {deck} samt Abwürfen.
aid_play: Spiele einen Zug nach {grid}.
aid_start: "Setze den Marker von {grid} auf das Szenario mit dieser Nummer: {number}."
aid_go: Gehe zu {phase}.
aid_winner: "Das Spiel endet, und es gewinnt: {side}."
aid_winner_by: Das Spiel endet, und die Liste {priority} entscheidet, wer gewinnt. Wer gleichauf bleibt, teilt sich den Sieg.
aid_sides: "Das zählt für: {sides}."
aid_every_side: Das zählt für jede Seite.
aid_die: "Ein Würfel mit: {faces}."
aid_deck: "Ein gemischter Stapel: {cards}."
aid_bag: "Ein Beutel: {cards}."
aid_copies: "{count} × {card}"
aid_when_empty: "Wenn er leer ist: {steps}"
aid_reshuffle: Ist er leer, mische seine Abwürfe.
aid_rows: Eine Tabelle mit {count} Zeilen, zu viele für diesen Bogen.
aid_move_to: Lege {items} nach {target}.
aid_move_out: Nimm {items} aus dem Spiel.
aid_do_all: "Führe der Reihe nach jede mögliche Aktion aus: {actions}."
aid_neighbours: "Nachbarn: {spaces}."
each_has_its_own: "Jeder der Bots ({bots}) hat für sich: {names}."
share_the_win: wer übrig ist, teilt sich den Sieg
