export { downloadBackup } from "../../sharing/backup";
export { ImportReport } from "../../sharing/ImportReport";
export { importPicked } from "../../sharing/importing";
