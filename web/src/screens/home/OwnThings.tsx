import editIcon from "icon:pencil";
import shareIcon from "icon:share";
import trashIcon from "icon:trash";
import { useState } from "preact/hooks";
import { bringBack, deleteThings, dependentsOf } from "../../library/aside";
import { useChecking } from "../../library/checking";
import { editAddress, gameTitleIn, kindText, stateOf } from "../../library/describing";
import { exportThings } from "../../library/exporting";
import { useLibrary } from "../../library/library";
import { messages } from "../../library/messages";
import type { OfferedGame } from "../../library/offered";
import {
  distinctNames,
  gameOf,
  hasDraft,
  houseRulesOf,
  isInUse,
  kindOf,
  ownThings,
  type Thing,
  titleOf,
} from "../../library/things";
import { reportError } from "../../shell/error-text";
import { useLoaded } from "../../shell/use-asked";
import { Button, Progress } from "../../ui";
import { Export, Row } from "./Row";
import { offerUndo } from "./undo";

interface ActionsProps {
  thing: Thing;
  name: string;
  onShare(): void;
}

function Actions({ thing, name, onShare }: ActionsProps) {
  const t = messages.use();
  const dependents = dependentsOf(thing, useLibrary() ?? new Map());
  const hasTwoVersions = isInUse(thing) && (hasDraft(thing) || thing.cards !== undefined);
  const remove = async () => {
    const entry = await deleteThings([thing, ...dependents]);
    offerUndo(t.deleted(name), () => bringBack(entry));
  };
  return (
    <>
      {isInUse(thing) && kindOf(thing) !== "table" && (
        <Button icon={shareIcon} onClick={onShare}>
          {t.share}
        </Button>
      )}
      <Button icon={editIcon} href={editAddress(thing)}>
        {t.edit}
      </Button>
      {hasTwoVersions && (
        <Export label={t.exportInUse} run={() => exportThings([{ ...thing, draft: {}, cards: undefined }])} />
      )}
      <Export label={hasTwoVersions ? t.exportDraft : t.export} run={() => exportThings([thing])} />
      <Button kind="danger" icon={trashIcon} onClick={() => remove().catch(reportError)}>
        {t.delete}
      </Button>
      {dependents.length > 0 && <p class="small">{t.goWithIt(dependents.map(titleOf).join(", "))}</p>}
      <p class="quiet small">{t.canComeBack}</p>
    </>
  );
}

/** The user's rulesets, house rules and tables. None of it waits for the engine. */
export function OwnThings({ entries }: { entries: OfferedGame[] }) {
  const t = messages.use();
  const things = useLibrary();
  const isChecking = useChecking();
  const [shared, setShared] = useState<Thing>();
  const sharing = useLoaded(() => import("../../sharing/ShareSheet"), shared !== undefined);
  const gameTitle = gameTitleIn(entries, things);

  const all = ownThings(things);
  const rows = [...new Set(all.map(gameOf))].flatMap((game) => {
    const [distinct, houseRules] = [distinctNames(), houseRulesOf(things, game)];
    return (["ruleset", "variant", "table"] as const)
      .flatMap((kind) => ownThings(things, kind, game))
      .filter((thing) => kindOf(thing) !== "variant" || houseRules.includes(thing) || stateOf(thing, t))
      .map((thing) => {
        const name = kindOf(thing) === "ruleset" ? gameTitle(game) : distinct(titleOf(thing));
        const [kind, state] = [kindText(thing, gameTitle(game), t), stateOf(thing, t)];
        const fault = isInUse(thing) && thing.listing?.fault;
        return (
          <Row
            key={thing.key}
            name={name}
            kind={fault ? `${kind} · ${state}` : kind}
            lines={fault ? [fault] : [thing.listing?.about, state]}
            isFaulty={Boolean(fault)}
            menuLabel={t.moreFor(name)}
          >
            <Actions thing={thing} name={name} onShare={() => setShared(thing)} />
          </Row>
        );
      });
  });
  return (
    <>
      {rows.length > 0 && <ul class="card plain-list home-rows">{rows}</ul>}
      {isChecking && <Progress label={t.checking} />}
      {shared && sharing && <sharing.ShareSheet thing={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
