import { Button, classes, Icon, IconButton, Progress } from "../ui";
import "./sharing.css";
import failedIcon from "icon:alert-octagon";
import doneIcon from "icon:circle-check";
import editIcon from "icon:pencil";
import playIcon from "icon:player-play";
import closeIcon from "icon:x";
import { useEffect, useRef } from "preact/hooks";
import type { Imported, ImportedRules, ImportedTable } from "../engine/bridge";
import { canBePlayed } from "../library/tables";
import { address } from "../shell/address";
import { Failure, FaultList } from "../shell/ErrorNotice";
import { reportError } from "../shell/error-text";
import { go } from "../shell/router";
import { useStore } from "../shell/store";
import type { Restored } from "./backup";
import { type ImportState, lastImport } from "./importing";
import { hasErrors, keepDrafts } from "./keeping";
import { messages } from "./messages";

/** Those worth naming: a ruleset's variants come with it, and what was known matters only if all was. */
export function chiefRules({ rules }: Imported): ImportedRules[] {
  const fresh = rules.filter(({ outcome }) => outcome !== "known");
  const all = fresh.length > 0 ? fresh : rules;
  return all.filter(({ listing: { kind, game } }) => kind === "ruleset" || !all.some(({ id }) => id === game));
}

export function setUpAddress({ listing: { kind, game }, id }: ImportedRules): string {
  return address(["new", game], kind === "variant" ? { variant: id } : {});
}

export function EditButton({ imported }: { imported: Imported }) {
  const t = messages.use();
  return (
    <Button icon={editIcon} onClick={() => keepDrafts(imported).then(go, reportError)}>
      {t.openAtFault}
    </Button>
  );
}

function KeptTable({ table }: { table: ImportedTable }) {
  const t = messages.use();
  const { rules, label, title, cards, faulty, needed, notes } = table;
  const isUsed = canBePlayed(table);
  return (
    <>
      <p>
        {t[isUsed ? "tableKept" : "cardsKept"](label, title, cards.length)} {faulty > 0 && t.cardsFaulty(faulty)}{" "}
        {cards.length < needed && t.cardsNeeded(needed)}
      </p>
      <FaultList faults={notes} />
      {!isUsed && (
        <Button
          kind="primary"
          icon={editIcon}
          href={address(["workshop", rules.game, "cards", table.table, ...(rules.variants ?? [])])}
        >
          {t.openCards}
        </Button>
      )}
    </>
  );
}

function Kept({ imported, displaced }: { imported: Imported; displaced: boolean }) {
  const t = messages.use();
  const rules = chiefRules(imported);
  const table = imported.tables.find(canBePlayed);
  const next = table ? address(["new", table.rules.game]) : rules[0] && setUpAddress(rules[0]);
  return (
    <>
      {rules.map(({ id, listing, title, outcome }) => {
        const what = listing.kind === "ruleset" ? t.automaCalled(title) : t.houseRuleCalled(listing.title, title);
        return (
          <p key={id}>
            {outcome === "known" ? t.known(what) : t.kept(what)} {outcome === "renamed" && t.beside}
          </p>
        );
      })}
      {imported.tables.map((each) => (
        <KeptTable key={`${each.title} ${each.table}`} table={each} />
      ))}
      {imported.saves.length > 0 && <p>{t.gamesKept(imported.saves.length)}</p>}
      {displaced && <p>{t.displaced}</p>}
      {imported.left_out.length > 0 && <p class="small">{t.leftOut(imported.left_out.slice(0, 8).join(", "))}</p>}
      <FaultList faults={imported.faults} origins={imported.origins} />
      {next && (
        <Button kind="primary" icon={playIcon} href={next}>
          {t.play}
        </Button>
      )}
    </>
  );
}

function Counts({ games, things, setAside, unopened, refused }: Restored) {
  const t = messages.use();
  return (
    <>
      <p>{t.restored(games, things)}</p>
      {setAside > 0 && <p>{t.restoredAside(setAside)}</p>}
      {unopened > 0 && <p>{t.unopened(unopened)}</p>}
      {refused.length > 0 && <p>{t.refusedFiles(refused.slice(0, 8).join(", "))}</p>}
    </>
  );
}

function Body({ last }: { last: ImportState }) {
  const t = messages.use();
  if (last.state === "working") {
    return <Progress label={t.reading(last.name)} {...(last.progress !== undefined && { value: last.progress })} />;
  }
  if (last.state === "failed") return <Failure error={last.error} />;
  if (last.state === "restored") return <Counts {...last.restored} />;
  if (!hasErrors(last.imported)) return <Kept {...last} />;
  return (
    <>
      <FaultList faults={last.imported.faults} origins={last.imported.origins} />
      <EditButton imported={last.imported} />
    </>
  );
}

/** How the last picked files fared. */
export function ImportReport() {
  const t = messages.use();
  const last = useStore(lastImport);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    report.current?.scrollIntoView({ block: "center" });
    if (last?.state === "done") report.current?.focus({ preventScroll: true });
  }, [last?.state]);
  useEffect(() => () => lastImport.value?.state !== "working" && lastImport.set(undefined), []);

  if (!last) return null;
  const failed = last.state === "failed" || (last.state === "done" && hasErrors(last.imported));
  const heading = failed ? t.notImported(last.name) : t.imported(last.name);
  return (
    <div
      key={last.state}
      ref={report}
      class={classes("import-report stack tight", failed && "failed")}
      role={failed ? "alert" : "status"}
      tabIndex={-1}
    >
      {last.state === "working" ? (
        <p>{t.reading(last.name)}</p>
      ) : (
        <div class="import-head beside tight">
          <Icon path={failed ? failedIcon : doneIcon} />
          <b>{heading}</b>
          <IconButton icon={closeIcon} label={t.close} onClick={() => lastImport.set(undefined)} />
        </div>
      )}
      <Body last={last} />
    </div>
  );
}
