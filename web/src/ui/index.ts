export { Button, FileButton, IconButton } from "./Button";
export { Chip } from "./Chip";
export { GameIcon, Icon } from "./Icon";
export { Notice, Toasts } from "./Notice";
export { dismiss, notify } from "./notices";
export { Page, TopBar } from "./Page";
export { Progress } from "./Progress";
export { Search } from "./Search";
export { Sheet } from "./Sheet";
