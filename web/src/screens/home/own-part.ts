export { OwnThings } from "./OwnThings";
export { SetAside } from "./SetAside";
