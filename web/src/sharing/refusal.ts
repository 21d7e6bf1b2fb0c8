import { say } from "../i18n/i18n";
import { messages } from "./messages";

/** The page itself turns a file away, and says why in words for the user. */
export class Refusal extends Error {
  constructor(words: (t: typeof messages.en) => string) {
    super(words(say(messages)));
  }
}
