# Italian, model-translated.
no_path: ["In `{name}` non c'è niente.", "In questo punto ci sono: {known}. `automa show` stampa tutti i percorsi, e uno nuovo va sotto `add`."]
path_too_deep: ["`{path}` non ha parti con un nome.", "Chiudi lì il percorso, e dai il valore per intero."]
path_exists: ["`{path}` esiste già, in {other}.", "Mettilo sotto `change`, o scegli un nome nuovo."]
fixed_path: ["Una variante non può cambiare `{name}`.", "Togli questa riga."]
needs_position: ["Qui l'ordine conta, quindi indica dove va.", "Metti il contenuto sotto `value:`, e accanto `before:` o `after:` con uno tra: {known}."]
overlap: ["Le varianti {one} e {other} toccano entrambe `{path}`: qui e in {first}.", "Usane una sola, o fai che una estenda l'altra."]
extends_circle: ["Questi file si estendono a vicenda in cerchio: {chain}.", "Uno di loro deve estendere un gioco."]
other_game: ["Questo appartiene al regolamento `{other}`, e il gioco è `{game}`.", "L'`extends` di una variante deve portare al gioco che si sta giocando."]
never_unattended: ["`{name}` non si può giocare in automatico.", "Toglilo, o giocalo al tavolo."]
one_path_a_line: ["Un percorso non contiene spazi.", "Unisci i suoi nomi con dei punti. Sotto `remove`, comincia ogni percorso con `- `."]
under_value: ["`{key}` sta accanto a `before` o `after`.", "Mettilo sotto `value:`, rientrato di altri due spazi."]
belongs_under_set: ["Un'impostazione riceve un altro valore sotto `set`, non sotto `change`.", "Scrivi lì `{name}: {value}`."]
not_a_setting: ["`{name}` non è un'impostazione.", "In una variante, metti `{path}` sotto `change`."]
caused_here: ["Qui `{path}` viene {done}, e questo non va d'accordo con {spot}: {problem}", "Cambia anche quella regola, o lascia questa com'era."]
replaces_whole: ["Questo sostituisce tutto `{path}`, e quindi elimina: {dropped}.", "Per cambiarne solo una parte, prosegui il percorso con i punti fino a quella parte. Per eliminarne una, elencala sotto `remove`."]
head_start: ["Un percorso non può entrare nel valore di `{state}`.", "Per un vantaggio iniziale, dai tutto ciò che cambia in una sola riga sotto `change`: `{line}`"]
done_add: aggiunto
done_change: modificato
done_remove: tolto
done_reword: riformulato
and_more_places: "(e con {count} {count|altro punto|altri punti})"
