# Italian, model-translated.
bad_include: ["`include` richiede nomi di file.", "Scrivi `include: [{folder}/talk.yaml, {folder}/looks.yaml]`."]
included_twice: ["`{name}` è già in queste regole.", "Indica ogni parte una volta sola."]
not_in_a_part: ["Una parte contiene solo sezioni, quindi `{key}` non può starci.", "Toglilo. Il file principale ha l'`id` e indica tutte le parti, e una variante si sceglie nella preparazione."]
parts_overlap: ["`{path}` è scritto qui e anche in {first}.", "Tienilo intero in uno solo dei file, o rinominane uno. Per cambiare una regola da un altro file, scrivi una variante."]
part_elsewhere: ["Accanto a questo file non c'è `{name}`.", "Scrivi `{meant}`."]
is_a_part: ["Questo file è una parte di {main}, e non si può usare da solo.", "Indica invece {main}, che porta con sé le sue parti."]
shipped_part: ["`{name}` non è accanto a questo file, quindi si usa quello fornito con automa.", "Per avere parti tue, copia la cartella {folder} in quella di questo file, o parti da `automa new NOME --copy {game}`."]
words_of_nothing: ["In `{path}` non c'è una regola con chiavi proprie, quindi queste parole non hanno effetto.", "`automa show` stampa tutti i percorsi. Scrivi un termine che ha solo una formula come `is:` con quella formula."]
