# Italian, model-translated.
no_saves: ["Non ci sono partite salvate in {folder}.", "Cominciane una con `automa play GIOCO`."]
not_a_save: ["Questa non è una partita salvata, o non ne resta niente di integro. Il file non è stato toccato.", "`automa list` mostra le tue partite salvate."]
save_ruined: ["La prima riga di questo salvataggio è danneggiata, e senza il suo seme la partita non può continuare. Il file non è stato toccato.", "Usa una copia di riserva, o comincia una partita e correggine lo stato."]
save_exists: ["Questo file esiste già, e non è stato toccato.", "Scegli un altro nome per `--save`. Se è una partita, `automa resume FILE` la riprende."]
save_in_use: ["Questa partita è aperta in un altro programma.", "Prima chiudi quello."]
not_storable: ["La partita contiene un valore che un salvataggio non può conservare.", "Dai le impostazioni come semplici numeri, testi e liste."]
