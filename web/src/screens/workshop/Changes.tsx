import backIcon from "icon:arrow-back-up";
import { Sentence } from "../../controls";
import type { FormChange, FormParent } from "../../engine/bridge";
import { IconButton, Notice } from "../../ui";
import type { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { useLabel } from "./parts";

interface ChangesProps {
  house: OpenHouseRule;
  changes: FormChange[];
  onOpen(change: FormChange): void;
}

export function BuildsOn({ parent }: { parent: FormParent }) {
  const t = messages.use();
  const say = useLabel();
  return (
    <Notice>
      <div class="stack">
        <p>
          {t.buildsOn(parent.title)} {t.notListed}
        </p>
        {parent.needs_text.map((word) => (
          <p key={word}>{say({ word })}</p>
        ))}
      </div>
    </Notice>
  );
}

export function Changes({ house, changes, onOpen }: ChangesProps) {
  const t = messages.use();
  const say = useLabel();
  if (changes.length === 0) return null;
  return (
    <ul class="plain-list workshop-changes">
      {changes.map((change) => {
        const { path, rule, what, words, needs_text } = change;
        const name = change.where.map(say).join(" › ");
        return (
          <li key={path} class="workshop-rule">
            <button type="button" class="workshop-words" disabled={!rule && !needs_text} onClick={() => onOpen(change)}>
              <span class="workshop-lines">
                <span class="workshop-name">
                  {name} <span class="workshop-mark">{say({ word: what })}</span>
                </span>
                <span class="workshop-line">
                  <Sentence text={needs_text ? say({ word: needs_text }) : ""} parts={words} />
                </span>
              </span>
            </button>
            <div class="workshop-tools lone">
              <IconButton
                icon={backIcon}
                label={`${t.takeBack}: ${name}`}
                onClick={() => house.edit({ do: "take_back", path })}
              />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
