export { Control, ValueEditor } from "./Control";
export { useKeptFocus } from "./focus";
export { OnStep, OtherKey } from "./Picks";
export { tone } from "./tone";
export { Emblem, hasLook, images, RulesetImage, Sentence, Value } from "./Value";
