import dice from "icon:dice-5";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Control, Emblem, Value } from "../../controls";
import { blank, type Draft, heightOf, isWhole, picksOf, present, same, toDraft, toValue } from "../../controls/draft";
import type { GameReply, Input, Json, QuestionView, StateView, TypeView } from "../../engine/bridge";
import { remembered } from "../../storage/preferences";
import { Button, Chip } from "../../ui";
import { Changes, Keeps, Offers } from "./Effects";
import { messages } from "./messages";
import { useAttempt } from "./Refusal";
import { capitalised } from "./table";

/** An answer that is half entered: by taps, or as a typed `line`. */
interface Begun {
  draft?: Draft;
  isRevision?: boolean;
  wantsTwo?: boolean;
  line?: string;
}

export interface KeptAnswer {
  read(): Begun;
  keep(part: Begun): void;
  forget(): void;
}

const GAMES_KEPT = 10;
const answers = remembered("answers", { games: [] as { game: string; turn: string; begun: Begun }[] });

/** It outlasts a reload and a look at another screen, for as long as the game stands at that turn. */
export function keptAnswer(game: string, turn: string): KeptAnswer {
  const others = () => answers.value.games.filter((each) => each.game !== game).slice(1 - GAMES_KEPT);
  const read = () => answers.value.games.find((each) => each.game === game && each.turn === turn)?.begun ?? {};
  return {
    read,
    keep: (part) => answers.update({ games: [...others(), { game, turn, begun: { ...read(), ...part } }] }),
    forget: () => Object.keys(read()).length > 0 && answers.update({ games: others() }),
  };
}

interface AnswerProps {
  question: QuestionView;
  send(input: Input): Promise<GameReply | null>;
  /** An earlier answer, to be changed in part. */
  earlier?: Json | undefined;
  kept?: KeptAnswer | undefined;
  /** For the numbers that an effect may change. */
  state?: StateView[];
  /** Commands that belong to this step. They take the large button's place while that is free. */
  atHand?: ComponentChildren;
  /** They stand on either side of the large button. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

const TALLEST_BESIDE_A_DEFAULT = 2;

/** A list of one or two simple things nearly always holds one, which is then a single tap. */
function isMostlyOne({ type, sizes, allowed }: QuestionView): boolean {
  if (type?.kind !== "list" || !sizes?.includes(1) || Math.max(...sizes) > 2) return false;
  return picksOf(type.item, allowed) !== null;
}

const isOneTap = (type: TypeView, { allowed }: QuestionView) =>
  type.kind !== "list" && type.kind !== "map" && picksOf(type, allowed) !== null;

/** The controls for one question. A complete answer goes at once: undo is cheaper than confirming each one. */
export function Answer({ question, send, earlier, kept, state = [], atHand, before, after }: AnswerProps) {
  const t = messages.use();
  const { type, allowed, offers, effects, suggestions } = question;
  const numbers = effects.changes.flatMap((name) => state.filter((piece) => piece.name === name));
  const { attempt, refusal } = useAttempt(send);
  const inParts = type !== null && !isOneTap(present(type), question) && !isMostlyOne(question);
  const [begun] = useState(() => kept?.read() ?? {});
  const start = begun.draft ?? (type ? toDraft(type, inParts ? earlier : undefined) : undefined);
  const [draft, setDraft] = useState<Draft>(start);
  const [edition, setEdition] = useState(0);
  const [wantsTwo, setWantsTwo] = useState(begun.wantsTwo ?? false);
  const isBegun = type !== null && (inParts || wantsTwo) && !same(draft, blank(type));
  // Whoever changes an earlier answer may have more than one part to change.
  const [isRevision, setIsRevision] = useState(begun.isRevision ?? (isBegun && type?.kind !== "number"));
  const isTall = type !== null && heightOf(type, allowed) > TALLEST_BESIDE_A_DEFAULT;
  const startsFolded = question.default !== null && isTall && !isMostlyOne(question) && suggestions.length === 0;
  const [isFolded, setIsFolded] = useState(startsFolded && !isBegun);
  const sizes = wantsTwo ? [2] : question.sizes;

  const answer = (value: Json) =>
    attempt(same(value, question.default?.value) && offers.length ? { default: true } : { answer: value });
  const take = (next: Draft, finished: boolean) => {
    setDraft(next);
    if (inParts || wantsTwo) kept?.keep({ draft: next, isRevision, wantsTwo });
    if (type && finished && !isRevision && isWhole(type, next, sizes)) void answer(toValue(type, next));
  };
  const clear = () => {
    setDraft(type ? blank(type) : undefined);
    kept?.forget();
    setIsRevision(false);
    setEdition(edition + 1);
  };

  function control() {
    if (!type) return null;
    if (isFolded) {
      return (
        <Button class="answer-other" onClick={() => setIsFolded(false)}>
          {question.label || t.other}
        </Button>
      );
    }
    const shared = { label: question.text, allowed, suggestions, outermost: true };
    if (type.kind === "list" && isMostlyOne(question) && !wantsTwo) {
      const takeOne = (item: Draft) => void answer([toValue(type.item, item)]);
      return <Control key="one" {...shared} type={type.item} draft={undefined} onDraft={takeOne} />;
    }
    const omit = question.default && !offers.length ? toDraft(type, question.default.value) : undefined;
    return <Control key={edition} {...shared} type={type} sizes={sizes} draft={draft} onDraft={take} omit={omit} />;
  }

  const large = (
    label: ComponentChildren,
    run: () => void,
    more: { icon?: string; disabled?: boolean; class?: string } = {},
  ) => (
    <Button kind="primary" large onClick={run} {...more}>
      {label}
    </Button>
  );
  const rollButton = (
    <Button class="answer-roll" icon={dice} onClick={() => attempt({ roll: true })}>
      {t.roll}
    </Button>
  );
  // Beside suggestions, a default is no likelier than they are.
  const isLikely = suggestions.length === 0 || offers.length > 0 || question.default?.value === null;
  const hasDefault = (question.default !== null && isLikely) || !type;
  const showsAtHand = Boolean(atHand) && type !== null && !(isBegun && isWhole(type, draft, sizes));
  const goOn = () => attempt({ default: true });

  function buttons() {
    if (type && isBegun) {
      const isReady = isWhole(type, draft, sizes);
      return (
        <>
          <Button kind="plain" class="answer-clear" onClick={clear}>
            {t.clear}
          </Button>
          {(isReady || !showsAtHand) && large(t.done, () => answer(toValue(type, draft)), { disabled: !isReady })}
        </>
      );
    }
    if (hasDefault && offers.length > 0) {
      return large(offers.map(({ text }) => capitalised(text)).join(". "), goOn, { class: "answer-offered" });
    }
    // Where an effect or some of a few things are asked for, "nothing" must not be tapped from habit.
    const nothing = type ? nothingLabel() : numbers.length > 0 && !effects.is_begun && t.noChange;
    if (nothing) {
      return (
        <Button class="answer-none" onClick={goOn}>
          {nothing}
        </Button>
      );
    }
    // Several values seldom all stay as they were.
    if (hasDefault && type?.kind === "map") return <Button onClick={goOn}>{defaultLabel()}</Button>;
    if (hasDefault) return large(defaultLabel(), goOn);
    if (question.may_roll) return rollButton;
    if (type.kind === "text") return large(t.done, () => answer(""));
    return (
      type.kind === "list" &&
      isWhole(type, [], question.sizes) && (
        <Button class="answer-none" onClick={() => answer([])}>
          {t.none}
        </Button>
      )
    );
  }

  const nothingLabel = () =>
    !startsFolded && Boolean(allowed?.length) && same(question.default?.value, []) && question.label;

  function defaultLabel() {
    const shown = question.default?.shown;
    if (!type) return question.label || t.goOn;
    if (!shown || shown.kind === "none") return t.goOn;
    if (allowed?.length === 0) return t.goOn;
    if (shown.kind === "list" && !shown.parts?.length) return t.none;
    if (shown.parts) return <Value view={shown} inline bare />;
    return (
      <>
        <Emblem look={shown.look} />
        {capitalised(shown.text)}
      </>
    );
  }

  return (
    <>
      <div class="answer control">
        {refusal}
        {effects.reminders.map((reminder) => (
          <p key={reminder} class="answer-reminder small">
            {reminder}
          </p>
        ))}
        {effects.keeps.length > 1 && <Keeps question={question} attempt={attempt} />}
        <Changes numbers={numbers} attempt={attempt} />
        {control()}
        <div class="answer-extras row close">
          {question.may_roll && hasDefault && rollButton}
          <Offers question={question} attempt={attempt} />
        </div>
      </div>
      <div class="answer-foot">
        {before}
        <div class="answer-buttons">
          {isMostlyOne(question) && question.sizes?.includes(2) && !isBegun && (
            <Chip selected={wantsTwo} onClick={() => setWantsTwo(!wantsTwo)}>
              {t.two}
            </Chip>
          )}
          {showsAtHand && atHand}
          {effects.keeps.length === 1 && <Keeps question={question} attempt={attempt} />}
          {buttons()}
        </div>
        {after}
      </div>
    </>
  );
}
