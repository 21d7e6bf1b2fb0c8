export { Comparison } from "./Comparison";
export { useWarmHelper } from "./use-comparison";
