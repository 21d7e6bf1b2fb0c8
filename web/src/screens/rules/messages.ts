import { messages as common } from "../../shell/messages";

export const messages = common.with({
  en: {
    print: "Print",
    workshop: "Make a house rule",
    contents: "Contents",
    loading: "Reading the rules",
  },
  it: {
    print: "Stampa",
    workshop: "Crea una regola della casa",
    contents: "Indice",
    loading: "Lettura delle regole",
  },
  de: {
    print: "Drucken",
    workshop: "Hausregel erstellen",
    contents: "Inhalt",
    loading: "Die Regeln werden gelesen",
  },
});
