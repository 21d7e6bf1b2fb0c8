/** `#/new/chess?seed=3` has the screen `new`, the path `["chess"]` and that query. `#/` has the screen `home`. */
export interface Route {
  screen: string;
  path: string[];
  query: URLSearchParams;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function parseAddress(hash: string): Route {
  const [place = "", ...query] = hash.replace(/^#/, "").split("?");
  const [screen = "home", ...path] = place.split("/").filter(Boolean).map(decoded);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}

/** `address(["rules", game], { lang })` gives `#/rules/…?lang=…`. */
export function address(parts: string[], query: URLSearchParams | Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${parts.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

/** What a link of ours carries, wherever it stands in a message and whichever host it names. */
export const rulesInLink = (text: string) => /(?:#|%23)\/open\/([\w-]+)/.exec(text)?.[1];

export function editorAddress(game: string, file: string, line?: number): string {
  return address(["workshop", game, "text"], { file, ...(line !== undefined && { line: String(line) }) });
}
