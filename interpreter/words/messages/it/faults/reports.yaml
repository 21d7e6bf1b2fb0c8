# Italian, model-translated.
# What stands around a fault, and the summaries of `check` and `test`
warning: "avviso: {message}"
needs_quotes: "Qui servono le virgolette: {text}"
no_faults: Nessun errore
count_faults: "{count} {count|errore|errori}"
count_warnings: "{count} {count|avviso|avvisi}"
unreached: "Nessun esempio ha raggiunto:"
all_reached: Gli esempi raggiungono ogni riga, criterio e azione.
examples_passed: "{count} {count|esempio riuscito|esempi riusciti}{all||, {failed} {failed|fallito|falliti}}."
not_its_examples: Questi esempi non sono della variante, quindi falliscono dove essa è diversa. I suoi vanno in {file}.
at_level: "{problem} (Livello: {level}.)"
did_you_write: Intendevi `{near}`?
used_again: È usato in {count} {count|altro punto|altri punti}.
# The other commands
wrote: "Ho scritto {file}{alone||, e {count} file in {folder}}. Aprilo con un editor, poi:"
extends_or_copy: Indica --extends o --copy, non entrambi.
too_few_games: Un confronto richiede --games 2 o più, perché una sola partita non ha dispersione.
needs_the_form: '"{given}" deve avere la forma {form}'
worker_stopped: un processo che stava giocando è stato fermato; prova con --jobs 1
