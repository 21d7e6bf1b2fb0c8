import { useEffect, useRef, useState } from "preact/hooks";
import { isWhole, type Parts, same, toDraft, toValue } from "../../../controls/draft";
import type { CardTable, ImportedTable, OwnCard, RecordType } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { Faults } from "../../../engine/errors";
import { useCall } from "../../../engine/use-call";
import { lastChoices, offerNextTime } from "../../../library/choices";
import { useLibrary } from "../../../library/library";
import { OpenThing } from "../../../library/open-thing";
import { type CardWork, keepTable, tableKey } from "../../../library/tables";
import { holds, mainIn, NOTHING, type Thing } from "../../../library/things";
import type { Reason } from "../../../library/writing";
import { address } from "../../../shell/address";
import { go } from "../../../shell/router";
import { startWith } from "../../new/use-set-up";
import { changeMade } from "../make/made";

/** A card as the controls hold it, with holes where nothing is given yet. */
export interface Card extends Omit<OwnCard, "values"> {
  values: Parts;
}

function rowType({ name, columns }: CardTable): RecordType {
  return { kind: "record", name, fields: columns, shape: null, rows: null };
}

/** From the engine, or from a record that was kept while the table had other columns, whose values stay. */
export function toCard(table: CardTable, card: OwnCard): Card {
  return { ...card, values: { ...card.values, ...(toDraft(rowType(table), card.values) as Parts) } };
}

function toSent({ columns }: CardTable, card: Card): OwnCard {
  const given = columns.filter(({ name, type }) => isWhole(type, card.values[name]));
  const values = given.map(({ name, type }) => [name, toValue(type, card.values[name])]);
  return { ...card, values: Object.fromEntries(values) };
}

export const nextId = (cards: Card[]) => cards.reduce((most, { id }) => Math.max(most, id), 0) + 1;

export const blankCard = (table: CardTable, id: number) =>
  toCard(table, { id, values: table.usual, unread: {}, borrowed: false });

export function isBlank(table: CardTable, card: Card): boolean {
  return Object.keys(card.unread).length === 0 && same(card.values, blankCard(table, 0).values);
}

/** The columns that still need a value. */
export function holes({ columns }: CardTable, card: Card): string[] {
  return columns
    .filter(({ name, type }) => name in card.unread || !isWhole(type, card.values[name]))
    .map(({ name }) => name);
}

/** The column by which a card is known. */
export const keyColumn = ({ columns, unique }: CardTable) =>
  columns.find(({ name }) => name === unique[0]) ?? columns[0];

export type Work = CardWork<Card>;

/** The owner's cards for one table. Each change is kept at once, apart from the table that games use. */
export function useWork(game: string, table: CardTable, lang: string) {
  const key = tableKey(game, table.name);
  const [opened, setOpened] = useState<OpenThing>();
  const about = { rules: { game, variants: table.variants }, table: table.name };
  const [work, setWork] = useState<Work>();
  const [inUse, setInUse] = useState<Card[]>();
  const [error, setError] = useState<unknown>();
  const latest = useRef(work);
  const lastRead = useRef<Pick<CardWork, "cards" | "notes"> & { content: string }>(null);
  const listing = { title: table.label };

  const show = (next: Work) => {
    latest.current = next;
    setWork(next);
  };
  const entered = (cards: Card[]) => cards.filter((card) => !isBlank(table, card));
  const sent = (cards: Card[]) => entered(cards).map((card) => toSent(table, card));
  const isInUse = (cards: Card[]) => JSON.stringify(sent(cards)) === JSON.stringify(sent(inUse ?? []));

  const toCards = ({ cards }: Pick<CardWork, "cards">) => cards.map((card) => toCard(table, card));

  async function read(name: string, content: string): Promise<ImportedTable> {
    return (await call("import_file", { name, content, lang, table: about })).tables[0] as ImportedTable;
  }

  /** The file that games use. The rules may have changed so that it can no longer be read. */
  async function readInUse(content: string): Promise<Pick<CardWork, "cards" | "notes">> {
    if (lastRead.current?.content === content) return lastRead.current;
    const { cards, notes } = await read(table.label, content).catch((problem) => {
      if (problem instanceof Faults) return { cards: [], notes: problem.faults };
      throw problem;
    });
    lastRead.current = { content, cards, notes };
    return lastRead.current;
  }

  /** Gives the function that shows it. */
  async function prepare({ files, cards: unfinished, vouched }: Thing) {
    const content = files[mainIn(files, key) ?? ""];
    const file = content ? await readInUse(content) : { cards: table.is_made ? table.cards : [], notes: [] };
    const used = toCards(file).map((card) => (vouched ? { ...card, borrowed: false } : card));
    const kept = unfinished as CardWork | undefined;
    return () => {
      if (table.is_made) setInUse(toCards(table));
      else setInUse(content ? used : undefined);
      show(kept ? { ...kept, cards: toCards(kept) } : { cards: used, open: null, notes: file.notes });
    };
  }
  async function load() {
    const thing = await OpenThing.open(key);
    (await prepare(thing.thing))();
    setOpened(thing);
  }
  useEffect(() => void load().catch(setError), []);
  const stored = useLibrary()?.get(key);
  useEffect(() => void opened?.catchUp(prepare).catch(setError), [opened, stored]);

  /** With a `reason`, the cards are set aside as they were. */
  function change(part: Partial<Work> | ((now: Work) => Partial<Work>), reason?: Reason) {
    if (!latest.current) return;
    const next = { ...latest.current, ...(typeof part === "function" ? part(latest.current) : part) };
    show(next);
    opened?.change({ cards: isInUse(next.cards) ? undefined : next }, { listing, ...(reason && { reason }) });
  }

  /** A picked file's cards join those that are there, or take their place. Games use them once they are declared ready. */
  async function take(picked: ImportedTable, how: "add" | "replace") {
    const mine = sent(latest.current?.cards ?? []);
    const cards =
      how === "add" ? await call("add_cards", { ...about, cards: mine, added: picked.cards }) : picked.cards;
    if (inUse && isInUse(toCards({ cards }))) return change({ cards: inUse, notes: picked.notes }, "replaced");
    await opened?.stored();
    await keepTable({ ...picked, cards, files: {} });
  }

  const write = (cards: Card[], separator: "," | ";", ready: boolean) =>
    call("write_cards", { ...about, cards: sent(cards), separator, ready });

  /** Rules that the form has made hold their cards themselves, so nothing stays beside them. */
  async function writeIntoRules(cards: Card[]) {
    await changeMade(game, () => call("made_cards", { game, table: table.name, cards: sent(cards), lang }));
    const isLost = Object.keys(opened?.thing.files ?? {}).length > 0;
    if (latest.current?.cards === cards) opened?.change(NOTHING, isLost ? { reason: "replaced" } : {});
    await opened?.stored();
    setInUse(cards);
  }

  async function makeReady(cards: Card[]) {
    if (table.is_made) return writeIntoRules(cards);
    const content = await write(cards, ",", true);
    if (!opened) return;
    const ready = { files: { [`${key}.csv`]: content }, draft: {} };
    // A picked file may hold more than its cards. A change to cards that were declared ready is an ordinary edit.
    const isLost = !opened.thing.vouched && !holds(ready, { ...opened.thing, cards: undefined });
    const unfinished = latest.current?.cards === cards ? undefined : opened.thing.cards;
    opened.change({ cards: unfinished });
    opened.change({ ...ready, vouched: true }, { listing, ...(isLost && { reason: "replaced" }) });
    await opened.stored();
    offerNextTime(game, table.variants, [table.name]);
    setInUse(cards);
  }

  /** With the set-up's last choices. If those cannot be played together, the set-up says why. */
  async function play() {
    if (table.is_made) return go(address(["new", game]));
    offerNextTime(game, table.variants, [table.name]);
    const id = await startWith(game, lastChoices(game), null, lang).catch(() => undefined);
    go(address(id ? ["game", id] : ["new", game]));
  }

  const checked = useCall("check_cards", work ? { ...about, cards: sent(work.cards), lang } : null);
  return {
    work,
    cards: entered(work?.cards ?? []),
    inUse,
    isChanged: !isInUse(work?.cards ?? []),
    checked: new Map(checked.result?.cards.map((each) => [each.id, each])),
    columns: checked.result?.columns ?? table.columns,
    isChecking: checked.pending,
    error: error ?? checked.error,
    change,
    read,
    take,
    write,
    makeReady,
    play,
  };
}
