import { messages as common } from "../shell/messages";

export const messages = common.with({
  en: {
    lit: "Decided this move",
    changedBy: "Changed by",
    remarks: (numbers: string) => `Notes ${numbers}`,
  },
  it: {
    lit: "Ha deciso questa mossa",
    changedBy: "Modificato da",
    remarks: (numbers: string) => `Note ${numbers}`,
  },
  de: {
    lit: "Hat diesen Zug entschieden",
    changedBy: "Geändert durch",
    remarks: (numbers: string) => `Anmerkungen ${numbers}`,
  },
});
