import backIcon from "icon:arrow-back-up";
import downIcon from "icon:arrow-down";
import upIcon from "icon:arrow-up";
import openIcon from "icon:chevron-right";
import offIcon from "icon:circle-off";
import codeIcon from "icon:code";
import plusIcon from "icon:plus";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem, Sentence } from "../../controls";
import type { FormChange, FormGroup, FormRule, HouseRuleView } from "../../engine/bridge";
import { Button, classes, Icon, IconButton, Search } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { matches } from "./parts";

const ICONS = { earlier: upIcon, later: downIcon, remove: offIcon, take_back: backIcon };
const TOOLS = ["take_back", "remove", "earlier", "later"] as const;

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
            <b>{name}</b> {tag && <span class="tag">{t.marks[tag]}</span>}{" "}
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
  const { path, rule, what, where, words, needs_text } = change;
  return (
    <Row
      rule={{ path, lines: [needs_text ? [needs_text] : words], can: ["take_back"] }}
      name={where}
      tag={what}
      onOpen={rule || needs_text ? onOpen : undefined}
      onPress={(verb) => house.edit({ do: verb, path })}
    />
  );
}

interface RulesProps {
  house: OpenHouseRule;
  view: HouseRuleView;
  onAdd(group: FormGroup): void;
  onText(): void;
}

/** All the rules in words, a section at a time or as far as they fit a search. */
export function Rules({ house, view, onAdd, onText }: RulesProps) {
  const t = messages.use();
  const [sought, setSought] = useState("");
  const [open, setOpen] = useState<string[]>([]);
  const opened = useRef<Element | null>(null);
  const toggle = (title: string, button: HTMLElement) => {
    opened.current = open.includes(title) ? null : button.closest("section");
    setOpen(open.includes(title) ? open.filter((each) => each !== title) : [...open, title]);
  };
  // A section at the foot of the screen would open out of sight.
  useLayoutEffect(() => void opened.current?.scrollIntoView({ block: "nearest" }), [open]);
  const fitting = (group: FormGroup) => ({
    ...group,
    rules: group.rules.filter(({ label, lines }) =>
      matches([group.title, label, ...lines.map(textOf)].join(" "), sought),
    ),
  });
  const found = view.sections
    .map(({ groups, ...rest }) => ({
      ...rest,
      groups: groups.map(fitting).filter(({ rules }) => !sought || rules.length > 0),
    }))
    .filter(({ groups }) => groups.length > 0);

  const section = (title: string, about: string, marked: number, content: () => ComponentChildren) => {
    const isOpen = Boolean(sought) || open.includes(title);
    return (
      <section key={title} class="workshop-section">
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={(event) => toggle(title, event.currentTarget)}>
            <span class="workshop-lines">
              <span>
                {title} {marked > 0 && <span class="tag">{t.changes(marked)}</span>}
              </span>
              <span class="workshop-about">{about}</span>
            </span>
            <Icon path={openIcon} />
          </button>
        </h2>
        {isOpen && content()}
      </section>
    );
  };
  const drawGroup = (group: FormGroup) => (
    <div key={group.path} class="workshop-group" data-group={group.path}>
      {group.title && <h3>{group.title}</h3>}
      <ul class="plain-list listed">
        {group.rules.map((rule) => (
          <Row
            key={rule.path}
            rule={rule}
            name={rule.label}
            tag={rule.mark}
            isFaulty={view.faults.some((fault) => fault.rule === rule.path)}
            onOpen={rule.mark === "removed" ? undefined : () => house.openForm(rule.path)}
            onPress={(verb) => house.press(verb, rule.path)}
          />
        ))}
      </ul>
      {group.adds && (
        <Button kind="plain" icon={plusIcon} onClick={() => onAdd(group)}>
          {group.adds}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <Search label={t.findRule} sought={sought} onSought={setSought} />
      <div>
        {found.map(({ title, about, groups }) => {
          const marked = groups.flatMap(({ rules }) => rules).filter(({ mark }) => mark);
          return section(title, about, marked.length, () => groups.map(drawGroup));
        })}
        {found.length === 0 && <p class="quiet">{t.nothingFound}</p>}
        {section(t.other, t.otherAbout, 0, () => (
          <div class="stack workshop-group">
            {view.needs_text.map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
            <Button icon={codeIcon} onClick={onText}>
              {t.openText}
            </Button>
          </div>
        ))}
      </div>
    </>
  );
}
