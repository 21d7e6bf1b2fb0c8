import { useEffect, useState } from "preact/hooks";
import { reportError } from "./error-text";

/** A part of the app that the first screen does without. It is fetched once it is `wanted`. */
export function useLoaded<Part>(load: () => Promise<Part>, wanted = true): Part | undefined {
  const [part, setPart] = useState<Part>();
  useEffect(() => void (wanted && load().then(setPart, reportError)), [wanted]);
  return part;
}
