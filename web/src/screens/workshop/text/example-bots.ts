const texts = import.meta.glob<string>("../../../../../docs/examples/**/*.{yaml,csv,svg}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The manual's example bots with their companions, named as the user's files are. */
export const exampleBots = Object.fromEntries(
  Object.entries(texts).map(([path, text]) => [path.replace(/^.*?docs\/examples\//, ""), text]),
);
