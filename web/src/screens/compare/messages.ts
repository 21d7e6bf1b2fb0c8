import { defineMessages } from "../../i18n/i18n";

export const messages = defineMessages({
  en: {
    title: "What does it do?",
    variant: "House rule",
    none: "none",
  },
  it: {
    title: "Che effetto ha?",
    variant: "Regola della casa",
    none: "nessuna",
  },
  de: {
    title: "Was bewirkt das?",
    variant: "Hausregel",
    none: "keine",
  },
});
