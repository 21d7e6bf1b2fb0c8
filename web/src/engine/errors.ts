import type { FaultView } from "./bridge";

/** The engine refused a call, and says why in words for the user. */
export class Faults extends Error {
  readonly faults: FaultView[];

  constructor(faults: FaultView[]) {
    super(faults.map((fault) => `${fault.message} ${fault.hint}`.trim()).join("\n"));
    this.faults = faults;
  }
}

export type FailureKind = "unloaded" | "died" | "slow" | "ended";

/** The worker gave no answer: it could not load, died, took too long or was ended on purpose. */
export class EngineFailure extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, detail: unknown = kind) {
    super(detail instanceof Error ? detail.message : String(detail));
    this.kind = kind;
  }
}
