import backIcon from "icon:arrow-back-up";
import downIcon from "icon:arrow-down";
import upIcon from "icon:arrow-up";
import openIcon from "icon:chevron-right";
import offIcon from "icon:circle-off";
import codeIcon from "icon:code";
import plusIcon from "icon:plus";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem, Sentence } from "../../controls";
import type { FormChange, FormGroup, FormRule, FormSection } from "../../engine/bridge";
import { useStore } from "../../shell/store";
import { Button, classes, Icon, IconButton, Search } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { matches, useLabel } from "./parts";

const ICONS = { earlier: upIcon, later: downIcon, remove: offIcon, take_back: backIcon };
const TOOLS = ["take_back", "remove", "earlier", "later"] as const;
const NEED_TEXT = ["steps", "questions", "pieces", "looks"] as const;

const textOf = (parts: FormRule["lines"][number]) =>
  parts.map((part) => (typeof part === "string" ? part : part.text)).join("");

interface RowProps {
  rule: Pick<FormRule, "path" | "lines" | "can"> & Partial<FormRule>;
  name: string;
  tag: FormChange["what"] | "";
  isFaulty?: boolean | undefined;
  onOpen: (() => void) | undefined;
  onPress(verb: (typeof TOOLS)[number]): void;
}

function Row({ rule: { path, mark, can, lines, look }, name, tag, isFaulty, onOpen, onPress }: RowProps) {
  const t = messages.use();
  const say = useLabel();
  // Both arrows keep their places, so that they line up down the list.
  const moves = can.includes("earlier") || can.includes("later");
  const tools = TOOLS.filter(
    (verb) => can.includes(verb) || (moves && (verb === "earlier" || verb === "later")),
  ).filter((verb) => verb !== "remove" || mark !== "added");
  return (
    <li class={classes("workshop-rule", mark)} data-path={mark === undefined ? undefined : path}>
      <button type="button" class="workshop-words" disabled={!onOpen} onClick={onOpen}>
        <Emblem look={look} />
        <span class="workshop-lines">
          <span>
            <b>{name}</b> {tag && <span class="tag">{say({ word: tag })}</span>}{" "}
            {isFaulty && <span class="tag faulty">{t.faulty}</span>}
          </span>
          {lines.map((parts, at) => (
            <span key={at} class="quiet">
              <Sentence text={textOf(parts)} parts={parts} />
            </span>
          ))}
        </span>
        {onOpen && <Icon path={openIcon} />}
      </button>
      {tools.length > 0 && (
        <div class={classes("workshop-tools", tools.length === 1 && "lone")}>
          {tools.map((verb) => (
            <IconButton
              key={verb}
              icon={ICONS[verb]}
              label={`${t.tools[verb]}: ${name}`}
              aria-disabled={!can.includes(verb)}
              onClick={() => onPress(verb)}
            />
          ))}
        </div>
      )}
    </li>
  );
}

export function Change({ house, change, onOpen }: { house: OpenHouseRule; change: FormChange; onOpen(): void }) {
  const say = useLabel();
  const { path, rule, what, where, words, needs_text } = change;
  return (
    <Row
      rule={{ path, lines: [needs_text ? [say({ word: needs_text })] : words], can: ["take_back"] }}
      name={where.map(say).join(" › ")}
      tag={what}
      onOpen={rule || needs_text ? onOpen : undefined}
      onPress={(verb) => house.edit({ do: verb, path })}
    />
  );
}

interface RulesProps {
  house: OpenHouseRule;
  sections: FormSection[];
  onAdd(group: FormGroup): void;
  onText(): void;
}

/** All the rules in words, a section at a time or as far as they fit a search. */
export function Rules({ house, sections, onAdd, onText }: RulesProps) {
  const t = messages.use();
  const say = useLabel();
  const faults = useStore(house.work).view?.faults;
  const [sought, setSought] = useState("");
  const [open, setOpen] = useState<string[]>([]);
  const opened = useRef<Element | null>(null);
  const toggle = (id: string, button: HTMLElement) => {
    opened.current = open.includes(id) ? null : button.closest("section");
    setOpen(open.includes(id) ? open.filter((each) => each !== id) : [...open, id]);
  };
  // A section at the foot of the screen would open out of sight.
  useLayoutEffect(() => void opened.current?.scrollIntoView({ block: "nearest" }), [open]);
  const fitting = (group: FormGroup) => ({
    ...group,
    rules: group.rules.filter(({ label, lines }) =>
      matches([group.title, say(label), ...lines.map(textOf)].join(" "), sought),
    ),
  });
  const found = sections
    .map(({ id, groups }) => ({ id, groups: groups.map(fitting).filter(({ rules }) => !sought || rules.length > 0) }))
    .filter(({ groups }) => groups.length > 0);

  const heading = (id: FormSection["id"], marked = 0) => (
    <h2>
      <button
        type="button"
        aria-expanded={Boolean(sought) || open.includes(id)}
        onClick={(event) => toggle(id, event.currentTarget)}
      >
        <span class="workshop-lines">
          <span>
            {say({ word: id })} {marked > 0 && <span class="tag">{t.changes(marked)}</span>}
          </span>
          <span class="workshop-about">{(t.sections as Record<string, string>)[id]}</span>
        </span>
        <Icon path={openIcon} />
      </button>
    </h2>
  );
  const drawGroup = (group: FormGroup) => (
    <div key={group.path} class="workshop-group" data-group={group.path}>
      {group.title && <h3>{group.title}</h3>}
      <ul class="plain-list listed">
        {group.rules.map((rule) => (
          <Row
            key={rule.path}
            rule={rule}
            name={say(rule.label)}
            tag={rule.mark}
            isFaulty={faults?.some((fault) => fault.rule === rule.path)}
            onOpen={rule.mark === "removed" ? undefined : () => house.openForm(rule.path)}
            onPress={(verb) => house.press(verb, rule.path)}
          />
        ))}
      </ul>
      {group.adds && (
        <Button kind="plain" icon={plusIcon} onClick={() => onAdd(group)}>
          {say({ word: group.adds })}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <Search label={t.findRule} sought={sought} onSought={setSought} />
      <div>
        {found.map(({ id, groups }) => (
          <section key={id} class="workshop-section">
            {heading(id, groups.flatMap(({ rules }) => rules).filter(({ mark }) => mark).length)}
            {(sought || open.includes(id)) && groups.map(drawGroup)}
          </section>
        ))}
        {found.length === 0 && <p class="quiet">{t.nothingFound}</p>}
        <section class="workshop-section">
          {heading("other")}
          {(sought || open.includes("other")) && (
            <div class="stack workshop-group">
              {NEED_TEXT.map((word) => (
                <p key={word}>{say({ word })}</p>
              ))}
              <Button icon={codeIcon} onClick={onText}>
                {t.openText}
              </Button>
            </div>
          )}
        </section>
      </div>
    </>
  );
}
