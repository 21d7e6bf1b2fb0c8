import { defineMessages } from "../../i18n/i18n";

export const messages = defineMessages({
  en: {
    over: "Game over",
    lastMove: "The last move",
    total: "Total",
    figures: "This game in figures",
    again: "Play again",
    otherChoices: "Change the set-up",
    home: "Home",
  },
  it: {
    over: "Fine della partita",
    lastMove: "L’ultima mossa",
    total: "Totale",
    figures: "La partita in cifre",
    again: "Gioca ancora",
    otherChoices: "Cambia le opzioni",
    home: "Pagina iniziale",
  },
  de: {
    over: "Spielende",
    lastMove: "Der letzte Zug",
    total: "Summe",
    figures: "Die Partie in Zahlen",
    again: "Noch einmal",
    otherChoices: "Auswahl ändern",
    home: "Startseite",
  },
});
