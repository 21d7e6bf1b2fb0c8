# Italian, model-translated.
bad_bot: ["Un bot non può chiamarsi `{name}`, perché il nome è già preso.", "Dai a ogni bot un nome tutto suo. `you` è il giocatore."]
kept_for_bots: ["Con `bots`, il nome `{name}` è già dichiarato per te.", "Togli questa voce, o dalle un altro nome."]
bad_bot_count: ["`bot_count` dice quanti bot giocano, quindi richiede un intervallo.", "Scrivi `type: number 1..{most}`, o un intervallo più stretto."]
start_reads_deck: ["Uno `start` si calcola prima che i mazzi siano riempiti, quindi non può leggerne uno.", "Impostalo invece nella prima fase."]
