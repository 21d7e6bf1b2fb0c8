export { Comparison } from "./Comparison";
export { useWarmHelper } from "./helper";
