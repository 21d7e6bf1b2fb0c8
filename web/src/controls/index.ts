export { tone } from "./tone";
export { Emblem, images, RulesetImage, Sentence, Value } from "./Value";
export { ValueEditor } from "./ValueEditor";
