import { useEffect, useRef } from "preact/hooks";
import type { AidView } from "../engine/bridge";
import { Block } from "./Block";
import { entriesAt } from "./entries";
import "./aid.css";

interface AidProps {
  aid: AidView;
  /** The paths of the rules to light up. The first row or rung among them is scrolled to. */
  lit?: string[] | undefined;
}

function Remarks({ aid }: { aid: AidView }) {
  const folded = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const unfold = () => folded.current?.setAttribute("open", "");
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);
  return (
    <details ref={folded} class="aid-remarks">
      <summary>{aid.remarks_title}</summary>
      <ol>
        {aid.remarks.map(({ mark, label, text }) => (
          <li key={text}>
            {text} {mark !== "ruling" && <i>({label})</i>}
          </li>
        ))}
      </ol>
    </details>
  );
}

/** The player aid. */
export function Aid({ aid, lit: paths = [] }: AidProps) {
  const whole = useRef<HTMLDivElement>(null);
  const lit = entriesAt(aid, paths);
  const first = (lit.find(({ path }) => /^(grids|tables|priorities)\./.test(path)) ?? lit[0])?.path;
  useEffect(() => {
    if (first) whole.current?.querySelector(`[data-rule="${CSS.escape(first)}"]`)?.scrollIntoView({ block: "center" });
  }, [first]);

  return (
    <div ref={whole} class="aid">
      {aid.sections.map((section) => (
        <section key={section.id} class={`aid-section aid-of-${section.id}`} data-section={section.id}>
          <h2>{section.title}</h2>
          {section.lead && <p class="quiet small">{section.lead}</p>}
          <div class="aid-blocks">
            {section.blocks.map((block, at) => (
              <Block key={at} block={block} lit={lit} />
            ))}
          </div>
        </section>
      ))}
      {aid.remarks.length > 0 && <Remarks aid={aid} />}
    </div>
  );
}
