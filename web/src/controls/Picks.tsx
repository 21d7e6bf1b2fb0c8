import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Json, ValueView } from "../engine/bridge";
import { Search } from "../ui";
import { classes } from "../ui/classes";
import { same, shownOf, toDraft } from "./draft";
import { messages } from "./messages";
import type { ControlProps } from "./props";
import { tone } from "./tone";
import { Emblem, Value } from "./Value";

const MOST_WITHOUT_SEARCH = 24;
const LONGEST_ROW = 7;

function Face({ view }: { view: ValueView }) {
  if (view.kind === "number" && view.shape !== "die") return <>{view.text}</>;
  if (view.kind !== "choice") return <Value view={view} bare />;
  return (
    <>
      <Emblem look={view.look} round={view.shape === "token"} />
      <span>{view.text}</span>
    </>
  );
}

/** A button for each value. */
export function Picks(props: ControlProps & { values: Json[]; children?: ComponentChildren }) {
  const { type, draft, onDraft, label, allowed, spent, omit, values, children } = props;
  const t = messages.use();
  const [sought, setSought] = useState("");
  const isNumber = type.kind === "number";
  const picks = values
    .filter((value) => isNumber || !same(value, omit))
    .map((value) => {
      const own = toDraft(type, value);
      return { own, shown: allowed?.find((each) => each.value === value)?.shown ?? shownOf(type, own, t) };
    })
    .filter(({ shown }) => shown.text.toLowerCase().includes(sought.trim().toLowerCase()));
  const layout = isNumber && (values.length > LONGEST_ROW ? "grid" : "figures");
  return (
    <>
      {!isNumber && values.length > MOST_WITHOUT_SEARCH && (
        <Search label={t.search} sought={sought} onSought={setSought} />
      )}
      <fieldset
        class={classes("pick-group", layout || "words")}
        aria-label={label}
        data-filled={picks.some(({ own }) => same(own, draft)) ? "" : undefined}
      >
        {picks.map(({ own, shown }) => (
          <button
            key={JSON.stringify(own)}
            type="button"
            class={classes("pick", shown.look?.colour && "tinted", shown.shape && `of-${shown.shape}`)}
            style={tone(shown.look)}
            aria-pressed={same(own, draft)}
            disabled={spent?.some((each) => same(each, own))}
            onClick={() => onDraft(own, true)}
          >
            <Face view={shown} />
          </button>
        ))}
        {children}
      </fieldset>
    </>
  );
}
