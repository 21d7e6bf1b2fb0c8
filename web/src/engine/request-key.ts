function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0);
}

function tidy(part: object): object {
  const entries = Object.entries(part).filter(([, value]) => !isEmpty(value));
  return Object.fromEntries(entries.sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The same text for requests that differ only in the order of their arguments, or in empty ones. */
export function requestKey(name: string, args: object): string {
  const { rules } = args as { rules?: object };
  return JSON.stringify([name, tidy({ ...args, rules: rules && tidy(rules) })]);
}
