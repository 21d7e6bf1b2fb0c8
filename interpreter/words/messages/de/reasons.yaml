# German, model-translated.
word_more: mehr, genauer
reason_pick: Warum {item}? {reason}.
reason_then: "{one}. Und bei Gleichstand? {other}"
reason_only: etwas anderes steht nicht zur Wahl
reason_tie: bei Gleichstand kommt das vor {others}
reason_hidden: etwas Verdecktes
reason_alone: "{reason}."
reason_none_such: nichts kommt infrage ({reason})
reason_not: "Nicht {items}: {reason}."
reason_before: Warum {one} vor {other}? {reason}.
reason_lowest: es hat den {pair|niedrigeren|niedrigsten} Wert bei {key}
reason_highest: es hat den {pair|höheren|höchsten} Wert bei {key}
reason_by: es kommt bei {key} {pair|früher|zuerst}
reason_order: "{key} kommt in {order} {pair|früher|zuerst}"
reason_own_order: der Reihenfolge {order}
reason_later: das kommt in der Reihenfolge später
reason_random: das Los hat so entschieden
reason_nothing_in: es gibt in {items} nichts zu wählen
reason_only_this: "{reason}, und nichts anderes kommt infrage"
reason_action: Die Aktion {name} ist möglich, denn {reason}.
reason_skipped: Die Aktion {name} fällt aus, denn {reason}.
reason_yes_branch: Bei {name} geht es mit „Ja“ weiter, denn {reason}.
reason_no_branch: Bei {name} geht es mit „Nein“ weiter, denn {reason}.
reason_branch_pending: Bei {name} entscheidet deine Antwort, wie es weitergeht.
reason_pending: Die Aktion {name} hängt von deiner Antwort ab.
reason_answer: du hast „{question}“ mit {answer} beantwortet
reason_unasked: für „{question}“ gilt hier {answer}
reason_try: "Die Aktionen werden in dieser Reihenfolge versucht: {actions}."
reason_try_from: "Laut {source} {one|ist die Aktion|wird der Reihe nach versucht}: {actions}."
reason_row: "{table}: {value}, denn {reason}."
reason_no_other_row: keine frühere Zeile passt
reason_row_not: Die Zeile {name} passt nicht, denn {reason}.
reason_scenario: "Szenario {name}: {reason}, also {count|kommt jetzt|kommen der Reihe nach}: {actions}."
reason_scenario_on: "Szenario {name}: {reason}, also geht es bei {next} weiter."
reason_mid_row: Szenario {name} läuft noch ({actions}), jetzt ist {action} dran.
reason_stuck: "Das Raster bietet nichts Spielbares, also bleibt: {actions}."
reason_because: Denn {reason}.
reason_marked: "{reason} ({marks})"
reason_changed: Hier gilt eine geänderte Regel ({marks}).
reason_ruling: "Unsere Auslegung: {text}"
reason_unchecked: "Nicht am Spiel geprüft: {text}"
reason_ruling_on: "Unsere Auslegung zum Punkt {name}: {text}"
reason_unchecked_on: "Den Punkt {name} konnten wir nicht am Spiel prüfen: {text}"
reason_remark_on: "{name}: {text}"
mark_setting: deine Einstellung {name}
why_action_asks: "Aktion {name}: Deine Antwort entscheidet."
why_action_needs_asks: "Aktion {name} braucht {formula}: Das stimmt, also entscheidet deine Antwort."
reason_for_bot: "Für {bot}: {reason}"
reason_wins: Der Sieg geht an {item}, denn {reason}.
reason_level_with: keine Regel entscheidet zwischen ihnen
