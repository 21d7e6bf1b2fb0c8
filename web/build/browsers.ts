/** The oldest that the app runs in. A test holds the styles to them, and tsconfig.json's `lib` the scripts. */
export const OLDEST = { chrome: "117", firefox: "121", safari: "16.4" } as const;
