import type { Language } from "../i18n/languages";

/** The engine words faults for authors, in English. These are the ones that any player can meet, by their ids. */
export const FILE_FAULTS: Partial<Record<Language, Record<string, string>>> = {
  it: {
    damaged_zip: "Questo zip è danneggiato o incompleto. Scaricalo o crealo di nuovo.",
    locked_zip: "Questo zip ha una password o è compresso in modo insolito. Estrailo e comprimi di nuovo la cartella.",
    bad_entry:
      "Contiene un nome che porta fuori dalla cartella, compare due volte o non è valido. Chiedi un normale zip.",
    damaged_link:
      "Questo link è incompleto o danneggiato. Alcune app tagliano i link lunghi: chiedilo di nuovo, o chiedi il file.",
    nothing_to_import:
      "Non contiene regole, tabelle o partite. Scegli un file .yaml, .csv, .xlsx o .automa, oppure uno zip.",
    companion_alone:
      "Contiene esempi o una traduzione, ma non le loro regole. Metti in uno zip le regole con la loro cartella.",
    table_fits_nothing:
      "Nessun gioco ha una tabella con queste colonne. Importa prima le sue regole, o controlla l’intestazione.",
  },
  de: {
    damaged_zip: "Diese Zip-Datei ist beschädigt oder unvollständig. Lade oder erstelle sie noch einmal.",
    locked_zip:
      "Diese Zip-Datei hat ein Passwort oder ist ungewöhnlich gepackt. Entpacke sie und packe den Ordner neu.",
    bad_entry:
      "Ein Name darin führt aus dem Ordner hinaus, kommt doppelt vor oder ist ungültig. Bitte um eine einfache Zip-Datei.",
    damaged_link:
      "Dieser Link ist unvollständig oder beschädigt. Manche Messenger kürzen lange Links. Bitte noch einmal darum, oder um die Datei.",
    nothing_to_import:
      "Darin sind keine Regeln, Tabellen oder Spielstände. Wähle eine .yaml-, .csv-, .xlsx-, .automa- oder Zip-Datei.",
    companion_alone:
      "Darin sind Beispiele oder eine Übersetzung, aber nicht ihre Regeln. Packe die Regeln mit ihrem Ordner in eine Zip-Datei.",
    table_fits_nothing:
      "Kein Spiel hat eine Tabelle mit diesen Spalten. Importiere zuerst seine Regeln oder prüfe die Kopfzeile.",
  },
};
