import { createContext } from "preact";

/**
 * Given where state is corrected. There a count has plus and minus however small its range, and each tap on them is
 * announced just before its value comes, since a change is not the same as a total.
 */
export const OnStep = createContext<(() => void) | undefined>(undefined);
