import { address } from "../shell/address";

export function editorAddress(game: string, file: string, line?: number): string {
  return address(["workshop", game, "text"], { file, ...(line !== undefined && { line: String(line) }) });
}

/** The rules lie in the fragment, which no server gets to see. */
export const linkTo = (link: string) => `${location.origin}${location.pathname}${address(["open", link])}`;
