# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  "more": "dettagli, altro, più"
  "The choice falls on {item}, because {reason}.": "La scelta cade su {item}, perché {reason}."
  "{one}, and among those {other}": "{one}, e a parità {other}"
  "there is no other option": "non ci sono alternative"
  "it ties with {others} and comes first": "a parità con {others} viene per prima questa opzione"
  "something hidden": "qualcosa di nascosto"
  "Not {items}: {reason}.": "Non {items}: {reason}."
  "In this order {one} comes before {other}, because {reason}.":
    "In quest'ordine {one} precede {other}, perché {reason}."
  "it ranks {pair|lower|lowest} by {key}": "ha {pair|un|il} valore più basso di {key}"
  "it ranks {pair|higher|highest} by {key}": "ha {pair|un|il} valore più alto di {key}"
  "it comes {pair|earlier|first} by {key}": "viene prima secondo {key}"
  "{key} comes {pair|earlier|first} in {order}": "{key} viene prima in {order}"
  "the order {order}": "l'ordine {order}"
  "that comes later in the order": "viene dopo nell'ordine"
  "the lot fell on it": "così ha voluto la sorte"
  "there is nothing to choose from in {items}": "non c'è nulla da scegliere in {items}"
  "The action is {name}, because {reason}.": "L'azione è {name}, perché {reason}."
  "The action {name} is skipped, because {reason}.": "L'azione {name} salta, perché {reason}."
  "The action {name} depends on your answer.": "L'azione {name} dipende dalla tua risposta."
  "you answered {answer} to \"{question}\"": "hai risposto {answer} a «{question}»"
  "\"{question}\" counts as {answer} here": "qui per «{question}» vale {answer}"
  "The actions are tried in this order: {actions}.": "Le azioni si provano in quest'ordine: {actions}."
  "Going by {source}, {one|the action is|it tries in turn}: {actions}.":
    "In base a {source}, {one|l'azione è|prova nell'ordine}: {actions}."
  "{table}: {value}, because {reason}.": "{table}: {value}, perché {reason}."
  "no earlier row fits": "nessuna riga precedente si applica"
  "The row {name} does not fit, because {reason}.": "La riga {name} non si applica, perché {reason}."
  "Scenario {name}: {reason}, so {count|the action is|its next actions are}: {actions}.": "Scenario {name}: {reason}, quindi {count|l'azione è|le prossime azioni sono}: {actions}."
  "Scenario {name}: {reason}, so it goes on to {next}.": "Scenario {name}: {reason}, quindi passa a {next}."
  "It carries on in scenario {name} ({actions}), where {action} is next.":
    "Prosegue nello scenario {name} ({actions}), dove tocca a {action}."
  "The grid offers nothing that it can play, so it falls back on: {actions}.":
    "La griglia non offre nulla di giocabile, quindi ripiega su: {actions}."
  "It comes to this because {reason}.": "Si arriva a questo perché {reason}."
  "{reason} ({marks})": "{reason} ({marks})"
  "This follows a changed rule ({marks}).": "Qui vale una regola modificata ({marks})."
  "Our ruling: {text}": "Nostra interpretazione: {text}"
  "Not checked against the box: {text}": "Non verificato sul gioco: {text}"
  "{name}: {text}": "{name}: {text}"
  "your setting {name}": "tua impostazione {name}"
  "Action {name}: your answer decides.": "Azione {name}: decide la tua risposta."
  "Action {name} needs {formula}: that holds, so your answer decides.":
    "L'azione {name} richiede {formula}: è così, quindi decide la tua risposta."
  "{reason}.": "{reason}."
  "nothing qualifies ({reason})": "nessuna opzione va bene ({reason})"
  "{reason}, which holds for no other": "{reason}, cosa che non vale per le altre opzioni"
