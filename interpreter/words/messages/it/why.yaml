# Italian, model-translated.
nothing_decided: Automa non ha ancora deciso nulla.
word_more: dettagli, altro, più
reason_pick: Perché {item}? Perché {reason}.
reason_then: "{one}, e tra queste opzioni {other}"
reason_shared: "{reason}, alla pari con {others}"
reason_others: "varie altre opzioni"
reason_only: non ci sono alternative
reason_tie: a parità con {others} viene per prima questa opzione
reason_first: "nessuna regola decide, quindi vale la prima opzione"
reason_all_alike: "le opzioni sono tutte uguali, quindi vale la prima"
reason_hidden: qualcosa di nascosto
reason_alone: "{reason}."
reason_none_such: "nessuna opzione va bene (ad esempio {reason})"
reason_not: "Non {items}: {reason}."
reason_before: Perché {one} prima di {other}? Perché {reason}.
reason_later: viene dopo nell'ordine
reason_random: "era alla pari con {others}, e ha deciso la sorte"
reason_by_lot: "ha deciso la sorte"
reason_only_this: "{reason}, cosa che non vale per le altre opzioni"
reason_action: "Perché {name}? Perché {reason}."
reason_skipped: "Perché non {name}? Perché {reason}."
reason_yes_branch: "{name}? Sì, perché {reason}."
reason_no_branch: "{name}? No, perché {reason}."
reason_branch_pending: "{name}? Decide la tua risposta."
reason_pending: L'azione {name} dipende dalla tua risposta.
reason_answer: hai risposto {answer} a «{question}»
reason_unasked: qui per «{question}» vale {answer}
reason_try_from: "In base a {source}, {one|l'azione è|prova nell'ordine}: {actions}."
reason_instead: "Quindi ripiega su: {name}."
reason_nothing_left: "Non resta altro da provare."
reason_try_each: "Prova la voce {name} di {items}. L'ordine è quindi: {actions}."
reason_row: "{table}: {value}, perché {reason}."
reason_or_else: "se possibile {one}, altrimenti {other}"
reason_no_other_row: nessuna riga precedente si applica
reason_scenario: "Scenario {name}: {reason}, quindi {count|l'azione è|le prossime azioni sono}: {actions}."
reason_scenario_on: "Scenario {name}: {reason}, quindi passa a {next}."
reason_mid_row: È ancora nello scenario {name} ({actions}) e ora tocca a {action}.
reason_stuck: "La griglia non offre nulla di giocabile, quindi ripiega su: {actions}."
reason_because: Perché {reason}.
reason_changed: Qui vale una regola modificata ({marks}).
reason_ruling: "Nostra interpretazione: {text}"
reason_unchecked: "Non verificato sul gioco: {text}"
reason_ruling_on: "Nostra interpretazione su {name}: {text}"
reason_unchecked_on: "Non abbiamo potuto verificare {name} sul gioco: {text}"
reason_for_bot: "Per {bot}: {reason}"
reason_wins: La vittoria va a {item}, perché {reason}.
reason_level_with: nessuna regola rompe la parità
reason_all_from: "In base a {source}, esegue tutte quelle possibili tra: {actions}."
reason_can: "{action} {holds||non }è possibile{bare||: {reason}}"
reason_hidden_decides: "decide qualcosa di nascosto"
reason_goes_lowest: "{scoped|tra le opzioni |}{keyed|ha|è} {pair|un|il} valore più basso{apart| ({value})|}{keyed| di {key}|}"
reason_goes_highest: "{scoped|tra le opzioni |}{keyed|ha|è} {pair|un|il} valore più alto{apart| ({value})|}{keyed| di {key}|}"
reason_goes_by: "viene prima {keyed|secondo {key}|nell'ordine consueto}"
reason_in_order: "{keyed|{key} |{pair||tra le opzioni }}viene prima {listed|nell'ordine|in} {order}"
reason_has_key: "{key} è {value}"
reason_drawn: "{one|La carta pescata|Le carte pescate}{named| dal mazzo {name}|} {one|è|sono} {value}."
reason_drawn_hidden: "{one|Decide una carta pescata coperta|Decidono carte pescate coperte}."
reason_rolled: "Il tiro ha dato {value}{named| ({name})|}."
reason_picked: "La scelta a caso è: {value}."
reason_at_random: "L'azione è scelta a caso tra: {actions}."
reason_rolled_hidden: "Decide un tiro segreto."
reason_answered: "Hai risposto {value} a «{question}»."
reason_became: "{name} ora vale {value}, perché {reason}."
reason_figure: "{value} si ottiene così: {source}."
reason_on_a_track: "{key} è {place}, e al posto {place} in {items} c'è {value}."
reason_drawn_long: "Dipende {one|dalla carta pescata|dalle carte pescate}{named| dal mazzo {name}|}."
reason_nothing: "non c'è nulla da scegliere"
reason_times: "qui agisce {count} volte di seguito: {source}"
reason_always: "A questo punto si fa sempre così."
reason_command: "L'hai scelto tu ({name})."
step_said: "Quindi: {text}"
step_box: "{name}? {holds|Sì|No}{bare||: {reason}}."
step_condition: "Una condizione {holds|è soddisfatta:|non è soddisfatta, perché} {reason}."
why_question: "Dietro la domanda:"
why_marker: "Il segnalino è su: {result}."
why_among: "Lista di priorità {name}, tra: {result}."
why_chosen: "Quindi sceglie: {result}."
why_ordered: "La lista di priorità {name} dà l'ordine: {result}."
why_gives: "Risultato: {result}."
why_stuck: Il segnalino ha fatto il giro senza giocare nulla.
step_answered: "{holds|Sì|No}: {reason}."
step_action: "L'azione {name} {holds|è possibile|salta}{bare||: {reason}}."
step_action_asks: "L'azione {name} dipende dalla tua risposta{bare||: {reason}}."
step_row: "La riga {name} {holds|si applica|non si applica}{bare||: {reason}}."
step_rung: "{name}: {rung}. Resta: {result}."
mark_printed: da regolamento
mark_ruling: nostra interpretazione
mark_unchecked: non verificato
mark_variant: variante {name}
mark_setting: "tua impostazione per {name}"
