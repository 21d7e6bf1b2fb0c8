import { defineMessages } from "../../i18n/i18n";

export const messages = defineMessages({
  en: {
    title: "What does it do?",
    variant: "House rule",
    level: "Level",
    none: "none",
    usual: "as usual",
    choose: "Choose a house rule or a level, to compare it with the usual rules.",
  },
  it: {
    title: "Che effetto ha?",
    variant: "Regola della casa",
    level: "Livello",
    none: "nessuna",
    usual: "il solito",
    choose: "Scegli una regola della casa o un livello da confrontare con le regole solite.",
  },
  de: {
    title: "Was bewirkt das?",
    variant: "Hausregel",
    level: "Stufe",
    none: "keine",
    usual: "wie üblich",
    choose: "Wähle eine Hausregel oder eine Stufe, um sie mit den üblichen Regeln zu vergleichen.",
  },
});
