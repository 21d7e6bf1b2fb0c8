export { Aid, type AidProps } from "./Aid";
export { ChangedRules } from "./ChangedRules";
export { Lines } from "./Entry";
export { entriesOf } from "./entries";
