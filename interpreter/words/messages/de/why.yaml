# German, model-translated.
nothing_decided: Automa hat noch nichts entschieden.
word_more: mehr, genauer
reason_pick: "Gewählt wird {item}, denn {reason}."
reason_then: "{one}, und unter diesen gilt: {other}"
reason_shared: "{reason}, gleichauf mit {others}"
reason_others: "mehreren anderen"
reason_only: etwas anderes steht nicht zur Wahl
reason_tie: das liegt mit {others} gleichauf und steht weiter vorn
reason_first: "es zählt, was weiter vorn steht"
reason_all_alike: "alle Möglichkeiten sind gleich, also gilt die erste"
reason_hidden: etwas Verdecktes
reason_alone: "{reason}."
reason_none_such: "keine der Möglichkeiten kommt infrage (zum Beispiel: {reason})"
reason_not: "Nicht {items}: {reason}."
reason_before: "{one} kommt vor {other}, denn {reason}."
reason_later: das kommt in der Reihenfolge später
reason_random: "das lag mit {others} gleichauf, und das Los hat entschieden"
reason_by_lot: "das Los entscheidet"
reason_only_this: "{reason}, und nichts anderes kommt infrage"
reason_action: "{name}? Geht, denn {reason}."
reason_skipped: "{name}? Geht nicht, denn {reason}."
reason_yes_branch: "{name}? Ja, denn {reason}."
reason_no_branch: "{name}? Nein, denn {reason}."
reason_branch_pending: "{name}? Deine Antwort entscheidet."
reason_pending: "Die Aktion {name} hängt von deiner Antwort ab."
reason_answer: du hast „{question}“ mit {answer} beantwortet
reason_unasked: für „{question}“ gilt hier {answer}
reason_try_from: "Laut {source} {one|folgt|wird der Reihe nach versucht}: {actions}."
reason_instead: "Also weicht Automa aus auf: {name}."
reason_nothing_left: "Mehr bleibt nicht zu versuchen."
reason_try_each: "Versucht wird, was unter {name} steht, {items}. Das ergibt die Reihenfolge: {actions}."
reason_row: "{table}: {value}, denn {reason}."
reason_or_else: "wenn möglich {one}, sonst {other}"
reason_no_other_row: keine frühere Zeile passt
reason_scenario: "Szenario {name}: {reason}, also {count|kommt jetzt|kommen der Reihe nach}: {actions}."
reason_scenario_on: "Szenario {name}: {reason}, also geht es bei {next} weiter."
reason_mid_row: Szenario {name} läuft noch ({actions}), jetzt ist {action} dran.
reason_stuck: "Das Raster bietet nichts Spielbares, also bleibt: {actions}."
reason_because: Denn {reason}.
reason_changed: Hier gilt eine geänderte Regel ({marks}).
reason_ruling: "Unsere Auslegung: {text}"
reason_unchecked: "Nicht am Spiel geprüft: {text}"
reason_ruling_on: "Unsere Auslegung ({name}): {text}"
reason_unchecked_on: "Nicht am Spiel geprüft ({name}): {text}"
reason_for_bot: "Für {bot}: {reason}"
reason_wins: Der Sieg geht an {item}, denn {reason}.
reason_level_with: keine Regel entscheidet zwischen ihnen
reason_all_from: "Alles hiervon wird getan, soweit es möglich ist: {actions}. Grundlage ist {source}."
reason_can: "{action} ist {holds||nicht }möglich{bare||: {reason}}"
reason_hidden_decides: "etwas Verdecktes entscheidet"
reason_goes_lowest: "{keyed|{key}|das} ist {apart|{value} und damit |}{scoped|in der Auswahl |}{pair|niedriger|am niedrigsten}"
reason_goes_highest: "{keyed|{key}|das} ist {apart|{value} und damit |}{scoped|in der Auswahl |}{pair|höher|am höchsten}"
reason_goes_by: "{keyed|{key}|das} kommt in der üblichen Reihenfolge {pair|früher|zuerst}"
reason_in_order: "{keyed|{key}|das} steht in {listed|die Reihenfolge |}{order} {pair|weiter vorn|vor dem, was sonst zur Wahl steht}"
reason_has_key: "{key} ist {value}"
reason_drawn: "Gezogen {one|wurde|wurden}{named| (Stapel {name})|}: {value}."
reason_drawn_hidden: "{one|Eine verdeckt gezogene Karte entscheidet|Verdeckt gezogene Karten entscheiden}."
reason_rolled: "Der Wurf ergab {value}{named| ({name})|}."
reason_picked: "Zufällig gewählt wurde: {value}."
reason_at_random: "Die Aktion wird hieraus zufällig gewählt: {actions}."
reason_rolled_hidden: "Ein verdeckter Wurf entscheidet."
reason_answered: "Du hast „{question}“ mit {value} beantwortet."
reason_became: "Vorhin ergab sich {value} ({name}), denn da galt: {reason}."
reason_figure: "{value} ist {source}."
reason_on_a_track: "{key} ist {place}, und an Platz {place} in {items} steht {value}."
reason_drawn_long: "Das ergibt sich aus {one|der gezogenen Karte|den gezogenen Karten}{named| (Stapel {name})|}."
reason_nothing: "es gibt nichts zu wählen"
reason_times: "Automa ist hier {count}-mal nacheinander am Zug: {source}"
reason_always: "Das wird an dieser Stelle immer getan."
reason_command: "Du hast das selbst gewählt ({name})."
step_said: "Also: {text}"
step_box: "{name}? {holds|Ja|Nein}{bare||: {reason}}."
step_condition: "Eine Bedingung ist {holds|erfüllt:|nicht erfüllt, denn} {reason}."
why_question: "Zur Frage:"
why_marker: "Der Marker steht auf: {result}."
why_among: "Prioritätsliste {name}, zur Wahl: {result}."
why_chosen: "Also fällt die Wahl auf: {result}."
why_ordered: "Prioritätsliste {name} ergibt die Reihenfolge: {result}."
why_gives: "Das ergibt: {result}."
why_stuck: Der Marker ist zurück, ohne dass etwas gespielt wurde.
step_answered: "{holds|Ja|Nein}: {reason}."
step_action: "Aktion {name} {holds|ist möglich|fällt aus}{bare||: {reason}}."
step_action_asks: "Aktion {name} hängt von deiner Antwort ab{bare||: {reason}}."
step_row: "Zeile {name} {holds|passt|passt nicht}{bare||: {reason}}."
step_rung: "{name}: {rung}. Übrig bleibt: {result}."
mark_printed: wie gedruckt
mark_ruling: unsere Auslegung
mark_unchecked: ungeprüft
mark_variant: Variante {name}
mark_setting: "deine Einstellung für {name}"
