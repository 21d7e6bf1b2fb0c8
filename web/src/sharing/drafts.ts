import type { Imported } from "../engine/bridge";
import { setAside } from "../own/earlier";
import { toBase64, toBytes } from "../storage/bytes";
import { readRecord, writeRecord } from "../storage/records";
import { editorAddress } from "./addresses";

export const DRAFT = "draft:";
export const hasErrors = ({ faults }: Imported) => faults.some(({ severity }) => severity === "error");
export const textAsFile = (name: string, text: string) => ({ [name]: toBase64(toBytes(text)) });

/** Keeps faulty rules for the editor, and gives the address of their first fault. Other drafts of those names are set aside. */
export async function keepDrafts({ drafts, faults, rules }: Imported): Promise<string> {
  for (const [name, text] of Object.entries(drafts)) {
    const other = await readRecord(DRAFT + name);
    if (typeof other === "string" && other !== text) await setAside(textAsFile(name, other));
    await writeRecord(DRAFT + name, text);
  }
  const span = faults.find(({ severity, span }) => severity === "error" && span && span.file in drafts)?.span;
  return editorAddress(rules[0]?.game ?? "", span?.file ?? Object.keys(drafts)[0] ?? "", span?.line);
}
