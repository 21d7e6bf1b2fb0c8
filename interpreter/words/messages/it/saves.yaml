# Italian, model-translated.
reloaded: Le regole sono state rilette dai loro file. Ora si può annullare solo fino all'inizio della fase in corso.
restarted: Questa partita non si può ricostruire esattamente com'era salvata. Riparte dall'inizio della fase in corso, e non si può annullare più indietro.
lines_lost: "{count} {count|riga|righe} in fondo alla partita ora {count|dà|danno} un altro risultato: {count|va riscritta|vanno riscritte}."
reset: Il valore salvato di {name} non va più bene per le regole ed è tornato quello iniziale. Correggilo.
dropped: Nelle regole non c'è più {name}. Se ora ha un altro nome, correggi quel valore.
damaged: "Il salvataggio era danneggiato: {count} {count|riga era illeggibile|righe erano illeggibili}, tutto il resto è recuperato. L'originale è conservato in {path}."
not_saved: "La partita NON viene salvata in {path}: {reason}. Puoi continuare a giocare: riprovo dopo ogni riga."
saved_again: La partita è di nuovo salvata, per intero, in {path}.
left_unsaved: Non è stato possibile salvare le ultime righe.
goodbye: 'La partita è salvata, e "automa resume" la riprende: {path}'
nearly_full: Il salvataggio ha quasi raggiunto la dimensione massima. Quando sarà pieno, le righe più vecchie verranno dimenticate, al massimo fino all'inizio della fase in corso.
shortened: Il salvataggio era pieno e ha dimenticato le righe più vecchie. La partita è al sicuro, ma dopo la ripresa si potrà tornare indietro da qui solo di {count} {count|riga|righe}.
closed: Questa partita è chiusa. Riprendila per continuare a giocare.
no_such_line: La riga {number} non c'è. Finora la partita ha {count} {count|riga|righe}.
# What the system says
system_EACCES: permesso negato
system_EPERM: operazione non permessa
system_ENOENT: il file o la cartella non esiste
system_EISDIR: è una cartella
system_ENOTDIR: una parte del percorso non è una cartella
system_EEXIST: il file esiste già
system_ENAMETOOLONG: il nome è troppo lungo
system_ENOSPC: il disco è pieno
system_EROFS: il disco è di sola lettura
system_ELOOP: troppi collegamenti uno dopo l'altro
system_EIO: errore di lettura o scrittura
system_EINVAL: nome non valido
changed_by_another: un altro programma ha modificato il file
