import { Refusal } from "../shell/error-text";
import { messages } from "../shell/messages";
import { toBase64 } from "../storage/bytes";

/** Only so that a film picked by mistake is not read into memory. The engine has the real limits. */
export function checkSize(files: File[], megabytes = 20): void {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > megabytes * 1e6) throw new Refusal(messages.now().tooLarge(megabytes));
}

export async function contentOf(file: File): Promise<string> {
  checkSize([file]);
  return toBase64(new Uint8Array(await file.arrayBuffer()));
}
