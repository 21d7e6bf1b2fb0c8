import { useEffect, useState } from "preact/hooks";
import { images } from "../../../controls";
import type { CardTable } from "../../../engine/bridge";
import { useCall } from "../../../engine/use-call";
import { useLanguage } from "../../../i18n/i18n";
import { address, type Route } from "../../../shell/address";
import { ErrorNotice, Waiting } from "../../../shell/ErrorNotice";
import { Button, Notice, notify, Page, Progress } from "../../../ui";
import { wordsFor } from "./messages";
import "./cards.css";
import check from "icon:check";
import playIcon from "icon:player-play";
import plus from "icon:plus";
import { reportError } from "../../../shell/error-text";
import { shieldLastTap } from "../../../shell/taps";
import { CardSheet, CardTile, FaultText } from "./Card";
import { Files, Notes } from "./Files";
import { blankCard, type Card, holes, isBlank, nextId, toCard, useWork } from "./use-work";

/** `#/workshop/GAME/cards/TABLE/VARIANT`. What is left out is asked for, if there is a choice. */
export default function CardsScreen({ path: [game = "", , name, variant] }: Route) {
  const { result, error } = useCall("card_tables", { game, lang: useLanguage() });
  const named = result?.filter((each) => each.name === name && (!variant || each.variants.includes(variant)));
  const tables = named?.length ? named : result;
  const table = tables?.length === 1 ? tables[0] : undefined;
  const t = wordsFor(table);
  const pictures = useCall("images_of", table ? { rules: { game, variants: table.variants } } : null).result;
  useEffect(() => images.set(pictures ?? {}), [pictures]);

  const link = ({ name, label, variants }: CardTable) => (
    <Button key={`${name} ${variants}`} large href={address(["workshop", game, "cards", name, ...variants])}>
      {label} {variants.length > 0 && `(${variants})`}
    </Button>
  );
  return (
    <Page title={t.title} back={address(["workshop", game])}>
      {(!tables || error !== undefined) && <Waiting error={error} label={t.loading} />}
      {tables?.length === 0 && <Notice>{t.noTables}</Notice>}
      {table ? <Deck game={game} declared={table} /> : tables?.map(link)}
    </Page>
  );
}

const confirmed = (id: number) => (card: Card) => (card.id === id ? { ...card, unread: {}, borrowed: false } : card);

/** One table: how far its owner is, what to do next, and the cards. */
function Deck({ game, declared }: { game: string; declared: CardTable }) {
  const t = wordsFor(declared);
  const own = useWork(game, declared, useLanguage());
  const table = { ...declared, columns: own.columns };
  const { work, cards, checked, inUse, isChanged, change } = own;
  const [changing, setChanging] = useState<number>();
  const [busy, setBusy] = useState(false);
  // An Automa's own cards need no declaring: they count as soon as all are sound, and none is open.
  const areSound = !own.isChecking && cards.length > 0 && cards.every(({ id }) => checked.get(id)?.faults.length === 0);
  const isDue = table.is_made && isChanged && areSound && work?.open === null && changing === undefined;
  useEffect(() => void (isDue && own.makeReady(work.cards).catch(reportError)), [isDue, work?.cards]);
  if (!work) return <Waiting error={own.error} label={t.loading} />;

  const faultsOf = (card: Card | undefined) => checked.get(card?.id ?? 0)?.faults ?? [];
  const faulty = cards.filter((card) => faultsOf(card).length > 0);
  const sound = cards.filter((card) => checked.get(card.id)?.faults.length === 0);
  const inAll = cards.reduce((sum, { values }) => sum + Number(values[table.copies] ?? 1), 0);
  const isEnough = cards.length >= table.needed;
  const isReady = Boolean(inUse) && !isChanged && isEnough && faulty.every(({ borrowed }) => borrowed);
  const isFull = cards.length >= table.size && cards.length > 0;
  const card = work.cards.find(({ id }) => id === (changing ?? work.open));
  const isNew = changing === undefined;

  const filled = (all: Card[]) => all.filter((each) => !isBlank(table, each));
  const withBlank = (all: Card[]) => ({ cards: [...all, blankCard(table, nextId(all))], open: nextId(all) });
  const unfinished = cards.at(-1) && holes(table, cards.at(-1) as Card).length > 0 ? cards.at(-1) : undefined;
  const add = () => change(unfinished ? { open: unfinished.id } : withBlank(cards));
  const put = (next: Card) =>
    change((now) => ({ cards: now.cards.map((each) => (each.id === next.id ? next : each)) }));
  const close = () => {
    setChanging(undefined);
    if (isNew) change((now) => ({ cards: filled(now.cards), open: null }));
  };
  const done = () => {
    const isQuestioned = faultsOf(card).some(({ kind }) => kind === "borrowed" || kind === "doubtful");
    if (card && isQuestioned) change((now) => ({ cards: now.cards.map(confirmed(card.id)) }));
    shieldLastTap();
    if (!isNew || work.cards.length === table.size) close();
    else change((now) => withBlank(now.cards));
  };
  const remove = (gone: Card) => {
    const at = cards.indexOf(gone);
    change((now) => ({ cards: now.cards.filter(({ id }) => id !== gone.id) }));
    close();
    const run = () => change((now) => ({ cards: now.cards.toSpliced(at, 0, { ...gone, id: nextId(now.cards) }) }));
    notify({ id: "own-cards", text: t.removed, action: { label: t.undo, run } });
  };
  const offerUndo = () =>
    notify({ id: "own-cards", text: t.replaced, action: { label: t.undo, run: () => change(work, "replaced") } });
  const discard = (used: Card[]) => {
    change({ cards: used, notes: [] }, "replaced");
    offerUndo();
  };
  const waitFor = (job: () => Promise<void>) => () => {
    if (busy) return;
    setBusy(true);
    job()
      .catch(reportError)
      .finally(() => setBusy(false));
  };

  // A check runs on a whole card, by which time the next one is open.
  const before = isNew && card ? work.cards[work.cards.indexOf(card) - 1] : undefined;
  const slip = faultsOf(before).find(({ kind }) => kind === "check");
  const notice = before && slip && (
    <button type="button" class="own-slip" onClick={() => setChanging(before.id)}>
      <b>{t.changeLast}</b> <FaultText table={table} fault={slip} />
    </button>
  );

  let status = cards.length === 0 ? t.begin : t.notUsedYet;
  if (inUse?.length && (isChanged || isReady)) status = isChanged ? t.changesNotUsed : t.inUse;
  return (
    <>
      <section class="card stack own-status" aria-busy={busy || own.isChecking || isDue}>
        {!table.is_made && <h2 class="capital">{table.label}</h2>}
        <p class="own-count row spread" aria-live="polite">
          {t.count(sound.length, Math.max(table.size, inAll))}
          {faulty.length > 0 && <span class="own-fault">{t.toMend(faulty.length)}</span>}
        </p>
        {!table.is_made && <Progress label={table.label} value={sound.length / Math.max(table.size, cards.length)} />}
        <p class="quiet small">
          {status} {!isEnough && cards.length > 0 && <b>{t.needed(table.needed)}</b>}
        </p>
        {isReady && (
          <Button kind="primary" large icon={playIcon} onClick={waitFor(own.play)}>
            {t.play}
          </Button>
        )}
        <Button {...((!isFull || table.is_made) && !isReady && { kind: "primary" })} large icon={plus} onClick={add}>
          {unfinished ? t.goOn : t.add}
        </Button>
        {!isReady && cards.length > 0 && !table.is_made && (
          <Button
            {...(isFull && { kind: "primary" })}
            large
            icon={check}
            disabled={sound.length < cards.length || !isEnough}
            onClick={waitFor(() => own.makeReady(work.cards))}
          >
            {t.ready}
          </Button>
        )}
        {table.is_made && <Button href={address(["workshop", game, "make"])}>{t.toForm}</Button>}
        {cards.length === 0 && table.cards.length > 0 && (
          <Button large onClick={() => change({ cards: table.cards.map((each) => toCard(table, each)) })}>
            {t.fromRules}
          </Button>
        )}
        {inUse && isChanged && !isDue && (
          <Button kind="plain" onClick={() => discard(inUse)}>
            {t.discard}
          </Button>
        )}
      </section>
      <ErrorNotice error={own.error} />
      {work.notes.length > 0 && <Notes title={t.aboutFile} notes={work.notes} onClose={() => change({ notes: [] })} />}
      <Files fileName={`${game}-${table.name}.csv`} own={own} onReplaced={offerUndo} />
      {cards.length > 0 && (
        <ul class="plain-list own-cards" aria-label={t.title}>
          {[...faulty, ...sound].map(({ id, values }) => {
            const shown = checked.get(id);
            return (
              <li key={id}>
                {shown && <CardTile table={table} card={shown} values={values} onOpen={() => setChanging(id)} />}
              </li>
            );
          })}
        </ul>
      )}
      {card && (
        <CardSheet
          table={table}
          card={card}
          others={cards.filter((each) => each !== card)}
          faults={faultsOf(card)}
          isNew={isNew}
          title={isNew ? t.nth(work.cards.indexOf(card) + 1, table.size) : t.change}
          notice={notice}
          onChange={put}
          onDone={done}
          onRemove={() => remove(card)}
          onClose={close}
        />
      )}
    </>
  );
}
