import { useEffect, useRef, useState } from "preact/hooks";
import type { CardTable, FaultView, OwnCard } from "../../../engine/bridge";
import { call } from "../../../engine/engine";
import { useCall } from "../../../engine/use-call";
import { startGame } from "../../../games/games";
import { lastChoices, offerNextTime } from "../../../own/choices";
import { keepFiles } from "../../../own/earlier";
import { ownTables } from "../../../own/files";
import { address } from "../../../shell/address";
import { reportError } from "../../../shell/error-text";
import { go } from "../../../shell/router";
import { userFiles } from "../../../storage/files";
import { readRecord, writeRecord } from "../../../storage/records";
import { rulesOf } from "../../new/choosing";
import { type Card, isBlank, toCard, toSent } from "./cards";

/** Work that no game uses yet. `open` is the card being entered, and `notes` are a file's faults that no card shows. */
export interface Work {
  cards: Card[];
  open: number | null;
  notes: FaultView[];
}

/** The owner's cards for one table. Each change is kept at once, apart from the table that games use. */
export function useWork(game: string, table: CardTable, lang: string) {
  const key = ["workshop/cards", game, ...table.variants, table.name].join("/");
  // The file as the owner last declared it ready, and so vouched for each card in it.
  const vouchedKey = `${key}/ready`;
  const about = { rules: { game, variants: table.variants }, table: table.name };
  const [work, setWork] = useState<Work>();
  const [inUse, setInUse] = useState<Card[]>();
  const [error, setError] = useState<unknown>();
  const latest = useRef(work);

  const show = (next: Work) => {
    latest.current = next;
    setWork(next);
  };
  const entered = (cards: Card[]) => cards.filter((card) => !isBlank(table, card));
  const sent = (cards: Card[]) => entered(cards).map((card) => toSent(table, card));
  const isInUse = (cards: Card[]) => JSON.stringify(sent(cards)) === JSON.stringify(sent(inUse ?? []));

  async function read(content: string) {
    const { cards, faults } = await call("read_cards", { ...about, content });
    return { cards: cards.map((card) => toCard(table, card)), notes: faults };
  }

  async function load() {
    const files = await userFiles();
    const own = ownTables(Object.keys(files)).find((each) => each.game === game && each.table === table.name);
    const content = own && files[own.file];
    const isVouched = content === (await readRecord(vouchedKey));
    const { cards, notes } = content ? await read(content) : { cards: [], notes: [] };
    const used = isVouched ? cards.map((card) => ({ ...card, borrowed: false })) : cards;
    const kept = await readRecord<Omit<Work, "cards"> & { cards: OwnCard[] }>(key);
    if (content) setInUse(used);
    show(kept ? { ...kept, cards: kept.cards.map((card) => toCard(table, card)) } : { cards: used, open: null, notes });
  }
  useEffect(() => void load().catch(setError), []);

  function change(part: Partial<Work> | ((now: Work) => Partial<Work>)) {
    if (!latest.current) return;
    const next = { ...latest.current, ...(typeof part === "function" ? part(latest.current) : part) };
    show(next);
    writeRecord(key, isInUse(next.cards) ? undefined : next).catch(reportError);
  }

  const write = (cards: Card[], separator: "," | ";", ready: boolean) =>
    call("write_cards", { ...about, cards: sent(cards), separator, ready });

  async function makeReady(cards: Card[]) {
    const content = await write(cards, ",", true);
    await keepFiles({ [`${game}/own-tables/${table.name}.csv`]: content });
    await writeRecord(vouchedKey, content);
    if (latest.current?.cards === cards) await writeRecord(key, undefined);
    offerNextTime(game, table.variants, [table.name]);
    setInUse(cards);
  }

  /** With the set-up's last choices. If those cannot be played together, the set-up says why. */
  async function play() {
    offerNextTime(game, table.variants, [table.name]);
    const choices = lastChoices(game);
    try {
      const view = await call("set_up", { rules: { game, variants: choices.variants }, lang });
      const own = ownTables(Object.keys(await userFiles())).filter((each) => each.game === game);
      go(address(["game", await startGame({ rules: rulesOf(game, choices, view, own), seed: null, lang })]));
    } catch {
      go(address(["new", game]));
    }
  }

  const checked = useCall("check_cards", work ? { ...about, cards: sent(work.cards), lang } : null);
  return {
    work,
    cards: entered(work?.cards ?? []),
    inUse,
    isChanged: !isInUse(work?.cards ?? []),
    checked: new Map(checked.result?.cards.map((each) => [each.id, each])),
    isChecking: checked.pending,
    error: error ?? checked.error,
    change,
    read,
    write,
    makeReady,
    play,
  };
}
