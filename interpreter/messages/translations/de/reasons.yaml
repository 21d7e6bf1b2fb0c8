# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: German, model-translated.

texts:
  "more": "mehr, genauer"
  "The choice falls on {item}, because {reason}.": "Die Wahl fällt auf {item}, denn {reason}."
  "{one}, and among those {other}": "{one}, und bei Gleichstand gilt: {other}"
  "there is no other option": "es gibt keine andere Möglichkeit"
  "it ties with {others} and comes first": "bei Gleichstand kommt das vor {others}"
  "something hidden": "etwas Verdecktes"
  "Not {items}: {reason}.": "Nicht {items}: {reason}."
  "In this order {one} comes before {other}, because {reason}.": "Dabei kommt {one} vor {other}, denn {reason}."
  "it ranks {pair|lower|lowest} by {key}": "es hat den {pair|niedrigeren|niedrigsten} Wert bei {key}"
  "it ranks {pair|higher|highest} by {key}": "es hat den {pair|höheren|höchsten} Wert bei {key}"
  "it comes {pair|earlier|first} by {key}": "es kommt bei {key} {pair|früher|zuerst}"
  "{key} comes {pair|earlier|first} in {order}": "{key} kommt in {order} {pair|früher|zuerst}"
  "the order {order}": "der Reihenfolge {order}"
  "that comes later in the order": "das kommt in der Reihenfolge später"
  "the lot fell on it": "das Los hat so entschieden"
  "there is nothing to choose from in {items}": "es gibt in {items} nichts zu wählen"
  "The action is {name}, because {reason}.": "Die Aktion ist {name}, denn {reason}."
  "The action {name} is skipped, because {reason}.": "Die Aktion {name} entfällt, denn {reason}."
  "The action {name} depends on your answer.": "Die Aktion {name} hängt von deiner Antwort ab."
  "you answered {answer} to \"{question}\"": "du hast „{question}“ mit {answer} beantwortet"
  "\"{question}\" counts as {answer} here": "für „{question}“ gilt hier {answer}"
  "The actions are tried in this order: {actions}.":
    "Die Aktionen werden in dieser Reihenfolge versucht: {actions}."
  "Going by {source}, {one|the action is|it tries in turn}: {actions}.":
    "Laut {source} {one|ist die Aktion|wird der Reihe nach versucht}: {actions}."
  "{table}: {value}, because {reason}.": "{table}: {value}, denn {reason}."
  "no earlier row fits": "keine frühere Zeile passt"
  "The row {name} does not fit, because {reason}.": "Die Zeile {name} passt nicht, denn {reason}."
  "Scenario {name}: {reason}, so {count|the action is|its next actions are}: {actions}.": "Szenario {name}: {reason}, also {count|folgt|folgen nacheinander}: {actions}."
  "Scenario {name}: {reason}, so it goes on to {next}.": "Szenario {name}: {reason}, also weiter zu {next}."
  "It carries on in scenario {name} ({actions}), where {action} is next.":
    "Es geht im Szenario {name} weiter ({actions}), dort ist {action} an der Reihe."
  "The grid offers nothing that it can play, so it falls back on: {actions}.":
    "Das Raster bietet nichts Spielbares, also bleibt: {actions}."
  "It comes to this because {reason}.": "Der Grund: {reason}."
  "{reason} ({marks})": "{reason} ({marks})"
  "This follows a changed rule ({marks}).": "Hier gilt eine geänderte Regel ({marks})."
  "Our ruling: {text}": "Unsere Auslegung: {text}"
  "Not checked against the box: {text}": "Nicht am Spiel geprüft: {text}"
  "{name}: {text}": "{name}: {text}"
  "your setting {name}": "deine Einstellung {name}"
  "Action {name}: your answer decides.": "Aktion {name}: Deine Antwort entscheidet."
  "Action {name} needs {formula}: that holds, so your answer decides.":
    "Aktion {name} braucht {formula}: Das stimmt, also entscheidet deine Antwort."
  "{reason}.": "{reason}."
  "nothing qualifies ({reason})": "nichts kommt infrage ({reason})"
  "{reason}, which holds for no other": "{reason}, und das gilt sonst nirgends"
