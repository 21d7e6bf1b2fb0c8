export * from "./basics";
export * from "./Notice";
export { dismiss, notify } from "./notices";
export * from "./Page";
export * from "./Sheet";
