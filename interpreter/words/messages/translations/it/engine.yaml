# yaml-language-server: $schema=../../../../schema/translation.schema.json
format: 1
about: Italian, model-translated.

texts:
  That is a fault in the rules, and nothing has changed. Correct the state, or mend the file and use "automa resume --reload".:
    È un errore nelle regole, e nulla è cambiato. Correggi lo stato, oppure sistema il file e usa "automa resume --reload".
  "{text} is none here, and a value is needed.":
    Qui {text} è vuoto, ma serve un valore.
  An empty list has no least or greatest number.:
    Una lista vuota non ha né minimo né massimo.
  There is no place {place} in a list of {count}.:
    Non c'è la posizione {place} in una lista di {count} {count|elemento|elementi}.
  This divides by zero.: Qui si divide per zero.
  No row of {rule} matches.: Nessuna riga di {rule} si applica.
  There is no scenario {number}, for the grid has {count}.:
    "Non c'è lo scenario {number}: la griglia ne ha {count}."
  The grid {name} goes round with nothing to do, and has no "stuck" row.:
    La griglia {name} gira a vuoto e non ha una riga "stuck".
  The deck {name} has no card left to draw.:
    Il mazzo {name} non ha più carte da pescare.
  The die does not have {count} different faces.:
    Il dado non ha {count} facce diverse.
  "{name} is past the limit on numbers, {most}.":
    "{name} supera il limite per i numeri, {most}."
  A list has grown past the limit of {most} items.:
    Una lista ha superato il limite di {most} elementi.
  "{rule} does not come to an end: one line's work is past the limit of {most} steps.":
    "{rule} non finisce mai: una sola riga supera il limite di {most} passi."
  Actions call actions past the depth limit of {most}.:
    Le azioni si richiamano oltre il limite di {most} livelli.
  The rules have put {name} in an order of their own, so it must not be shuffled.:
    Le regole hanno messo {name} in un ordine preciso, quindi non si può mescolare.
