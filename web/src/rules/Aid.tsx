import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Sentence } from "../controls";
import type { AidLine, AidView } from "../engine/bridge";
import { Below } from "./Lines";
import "./aid.css";

interface AidProps {
  aid: AidView;
  /** The paths of the rules to light up. The first row or rung among them is scrolled to. */
  lit?: string[] | undefined;
}

const linesIn = (lines: AidLine[]): AidLine[] => lines.flatMap((line) => [line, ...linesIn(line.below)]);

/** The lines of the rules at these paths, in the paths' order. An action with none shows in one that speaks for it. */
function linesAt(aid: AidView, paths: string[]): AidLine[] {
  const lines = linesIn(aid.sections);
  const own = paths.flatMap((path) => lines.filter(({ rule }) => rule === path));
  const spokenFor = paths
    .filter((path) => path.startsWith("actions.") && !own.some(({ rule }) => rule === path))
    .flatMap((path) => lines.find(({ covers }) => covers.includes(path)) ?? []);
  return [...new Set([...own, ...spokenFor])];
}

/** It is unfolded for printing. */
function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  const folded = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const unfold = () => folded.current?.setAttribute("open", "");
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);
  return (
    <details ref={folded} class="aid-folded">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

function Entries({ line, lit }: { line: AidLine; lit: AidLine[] }) {
  return (
    <>
      {line.parts.length > 0 && (
        <p class="quiet small">
          <Sentence text="" parts={line.parts} />
        </p>
      )}
      <div class={`card aid-entries aid-of-${line.rule}`}>
        <Below line={line} lit={lit} />
      </div>
    </>
  );
}

/** The player aid. */
export function Aid({ aid, lit: paths = [] }: AidProps) {
  const whole = useRef<HTMLDivElement>(null);
  const lit = linesAt(aid, paths);
  const first = (lit.find(({ rule }) => /^(grids|tables|priorities)\./.test(rule)) ?? lit[0])?.rule;
  useEffect(() => {
    if (first) whole.current?.querySelector(`[data-rule="${CSS.escape(first)}"]`)?.scrollIntoView({ block: "center" });
  }, [first]);

  return (
    <div ref={whole} class="aid">
      {aid.sections.map((section) => (
        <section key={section.rule} class="aid-section" data-section={section.rule}>
          <h2>{section.label}</h2>
          <Entries line={section} lit={lit} />
        </section>
      ))}
      <div>
        {aid.fine_print.map((section) => (
          <Folded key={section.rule} title={section.label}>
            <Entries line={section} lit={lit} />
          </Folded>
        ))}
        {aid.remarks.length > 0 && (
          <Folded title={aid.remarks_title}>
            <ol class="aid-remarks">
              {aid.remarks.map((text, at) => (
                <li key={at}>{text}</li>
              ))}
            </ol>
          </Folded>
        )}
      </div>
    </div>
  );
}
