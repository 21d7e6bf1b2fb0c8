# Italian, model-translated.
word_more: dettagli, altro, più
reason_pick: Perché {item}? Perché {reason}.
reason_then: "{one}, e a parità {other}"
reason_only: non ci sono alternative
reason_tie: a parità con {others} viene per prima questa opzione
reason_hidden: qualcosa di nascosto
reason_alone: "{reason}."
reason_none_such: nessuna opzione va bene ({reason})
reason_not: "Non {items}: {reason}."
reason_before: Perché {one} prima di {other}? Perché {reason}.
reason_lowest: ha {pair|un|il} valore più basso di {key}
reason_highest: ha {pair|un|il} valore più alto di {key}
reason_by: viene prima secondo {key}
reason_order: "{key} viene prima in {order}"
reason_own_order: l'ordine {order}
reason_later: viene dopo nell'ordine
reason_random: così ha voluto la sorte
reason_nothing_in: non c'è nulla da scegliere in {items}
reason_only_this: "{reason}, cosa che non vale per le altre opzioni"
reason_action: L'azione è {name}, perché {reason}.
reason_skipped: L'azione {name} salta, perché {reason}.
reason_yes_branch: A {name} segue il ramo «sì», perché {reason}.
reason_no_branch: A {name} segue il ramo «no», perché {reason}.
reason_branch_pending: A {name} è la tua risposta a decidere il ramo.
reason_pending: L'azione {name} dipende dalla tua risposta.
reason_answer: hai risposto {answer} a «{question}»
reason_unasked: qui per «{question}» vale {answer}
reason_try: "Le azioni si provano in quest'ordine: {actions}."
reason_try_from: "In base a {source}, {one|l'azione è|prova nell'ordine}: {actions}."
reason_row: "{table}: {value}, perché {reason}."
reason_no_other_row: nessuna riga precedente si applica
reason_row_not: La riga {name} non si applica, perché {reason}.
reason_scenario: "Scenario {name}: {reason}, quindi {count|l'azione è|le prossime azioni sono}: {actions}."
reason_scenario_on: "Scenario {name}: {reason}, quindi passa a {next}."
reason_mid_row: È ancora nello scenario {name} ({actions}) e ora tocca a {action}.
reason_stuck: "La griglia non offre nulla di giocabile, quindi ripiega su: {actions}."
reason_because: Perché {reason}.
reason_marked: "{reason} ({marks})"
reason_changed: Qui vale una regola modificata ({marks}).
reason_ruling: "Nostra interpretazione: {text}"
reason_unchecked: "Non verificato sul gioco: {text}"
reason_ruling_on: "Nostra interpretazione su {name}: {text}"
reason_unchecked_on: "Non abbiamo potuto verificare {name} sul gioco: {text}"
reason_remark_on: "{name}: {text}"
mark_setting: tua impostazione {name}
why_action_asks: "Azione {name}: decide la tua risposta."
why_action_needs_asks: "L'azione {name} richiede {formula}: è così, quindi decide la tua risposta."
reason_for_bot: "Per {bot}: {reason}"
reason_wins: La vittoria va a {item}, perché {reason}.
reason_level_with: nessuna regola rompe la parità
