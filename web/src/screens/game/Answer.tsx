import dice from "icon:dice-5";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Control, Emblem, Value } from "../../controls";
import { blank, type Draft, heightOf, isWhole, picksOf, present, same, toDraft, toValue } from "../../controls/draft";
import type { Correction, GameReply, Input, Json, QuestionView, StateView, TypeView } from "../../engine/bridge";
import { remembered } from "../../storage/preferences";
import { Button, Chip } from "../../ui";
import { Changes, Keeps } from "./Effects";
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

/** Without a default, a list of one or two simple things nearly always holds one, which is then a single tap. */
function isMostlyOne({ type, sizes, allowed, default: usual }: QuestionView): boolean {
  if (type?.kind !== "list" || !sizes?.includes(1) || Math.max(...sizes) > (usual ? 1 : 2)) return false;
  return picksOf(type.item, allowed) !== null;
}

const isOneTap = (type: TypeView, { allowed }: QuestionView) =>
  type.kind !== "list" && type.kind !== "map" && picksOf(type, allowed) !== null;

/** The controls for one question. A complete answer goes at once: undo is cheaper than confirming each one. */
export function Answer({ question, send, earlier, kept, state = [], atHand, before, after }: AnswerProps) {
  const t = messages.use();
  const { type, allowed, offers, keeps, suggestions } = question;
  const numbers = question.changes.flatMap((name) => state.filter((piece) => piece.name === name));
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
      return plain(question.label || t.other, () => setIsFolded(false), "answer-other");
    }
    const shared = { label: question.text, allowed, suggestions, outermost: true, caption: question.label };
    if (type.kind === "list" && isMostlyOne(question) && !wantsTwo) {
      const takeOne = (item: Draft) => void answer([toValue(type.item, item)]);
      return <Control key="one" {...shared} type={type.item} draft={undefined} onDraft={takeOne} />;
    }
    const omit = question.default && !offers.length ? toDraft(type, question.default.value) : undefined;
    return <Control key={edition} {...shared} type={type} sizes={sizes} draft={draft} onDraft={take} omit={omit} />;
  }

  const large = (label: ComponentChildren, run: () => void, own = "") => (
    <Button kind="primary" large class={own} onClick={run}>
      {label}
    </Button>
  );
  const plain = (label: ComponentChildren, run: () => void, own = "answer-none") => (
    <Button class={own} onClick={run}>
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
  const isReady = type !== null && isBegun && isWhole(type, draft, sizes);
  const goOn = () => attempt({ default: true });

  function buttons() {
    if (type && isBegun) {
      return [
        plain(t.clear, clear, "plain answer-clear"),
        isReady && large(t.done, () => answer(toValue(type, draft))),
      ];
    }
    if (hasDefault && offers.length > 0) {
      const decline = () => attempt({ answer: question.default?.value ?? null });
      const applied = offers.map(({ text }) => capitalised(text)).join(". ");
      return [plain(t.decline, decline, "answer-decline"), large(applied, goOn, "answer-offered")];
    }
    // Where an effect or some of a few things are asked for, "nothing" must not be tapped from habit.
    if (!type && numbers.length > 0 && !question.has_changed) return plain(t.noChange, goOn);
    const isNothing = !startsFolded && Boolean(allowed?.length) && same(question.default?.value, []);
    if (isNothing && question.label) return plain(question.label, goOn);
    // Several values seldom all stay as they were.
    if (hasDefault) return type?.kind === "map" ? plain(defaultLabel(), goOn, "") : large(defaultLabel(), goOn);
    if (question.may_roll) return rollButton;
    if (type.kind === "text") return large(t.done, () => answer(""));
    return type.kind === "list" && isWhole(type, [], question.sizes) && plain(t.none, () => answer([]));
  }

  function defaultLabel() {
    const shown = question.default?.shown;
    if (!type) return question.label || t.goOn;
    if (!shown || shown.kind === "none" || allowed?.length === 0) return t.goOn;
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
        {question.reminders.map((reminder) => (
          <p key={reminder} class="answer-reminder small">
            {reminder}
          </p>
        ))}
        {keeps.length > 1 && <Keeps keeps={keeps} attempt={attempt} />}
        <Changes numbers={numbers} attempt={attempt} />
        {control()}
        <div class="answer-extras row fill close small">
          {question.may_roll && hasDefault && rollButton}
          {offers.length > 1 &&
            offers.map(({ text, correction }, at) => (
              <Chip key={at} onClick={() => attempt({ corrections: [correction as unknown as Correction] })}>
                {text}
              </Chip>
            ))}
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
          {type && !isReady && atHand}
          {keeps.length === 1 && <Keeps keeps={keeps} attempt={attempt} />}
          {buttons()}
        </div>
        {after}
      </div>
    </>
  );
}
