import cardsIcon from "icon:cards";
import codeIcon from "icon:code";
import copyIcon from "icon:copy";
import editIcon from "icon:pencil";
import playIcon from "icon:player-play";
import plusIcon from "icon:plus";
import { useState } from "preact/hooks";
import type { VariantEntry } from "../../engine/bridge";
import { useCall } from "../../engine/use-call";
import { useLanguage, useMessages } from "../../i18n/i18n";
import { Failure } from "../../sharing/Faults";
import { address, type Route } from "../../shell/address";
import { Button, Notice, Page, Progress } from "../../ui";
import { Editing, playAddress } from "./Editing";
import { messages } from "./messages";
import { nameOf } from "./parts";
import "./workshop.css";

function Shelf({ game }: { game: string }) {
  const t = useMessages(messages);
  const { result, error } = useCall("set_up", { rules: { game }, lang: useLanguage() });
  const [now] = useState(() => String(Date.now()));
  const begin = (query = {}) => address(["workshop", game, "rule"], { new: now, ...query });
  const list = (title: string, variants: VariantEntry[]) =>
    variants.length > 0 && (
      <section class="stack">
        <h2>{title}</h2>
        <ul class="plain-list stack">
          {variants.map(({ id, label, about, shipped }) => (
            <li key={id} class="card stack workshop-card">
              <h3>{nameOf(label)}</h3>
              {about && <p class="quiet">{about}</p>}
              <div class="row">
                <Button
                  icon={shipped ? copyIcon : editIcon}
                  href={shipped ? begin({ like: id }) : address(["workshop", game, "rule", id])}
                  aria-label={`${shipped ? t.startFrom : t.edit}: ${nameOf(label)}`}
                >
                  {shipped ? t.startFrom : t.edit}
                </Button>
                <Button icon={playIcon} href={playAddress(game, id)} aria-label={`${t.play}: ${nameOf(label)}`}>
                  {t.play}
                </Button>
              </div>
            </li>
          ))}
        </ul>
      </section>
    );
  const variants = result?.variants ?? [];
  const [own, shipped] = [variants.filter((each) => !each.shipped), variants.filter((each) => each.shipped)];
  return (
    <Page title={result ? `${t.workshop}: ${result.title}` : t.workshop} back="#/">
      {error !== undefined && (
        <Notice tone="danger">
          <Failure error={error} />
        </Notice>
      )}
      {!result && error === undefined && <Progress label={t.loading} />}
      {result && (
        <>
          <p>{t.lead}</p>
          <Button kind="primary" large icon={plusIcon} href={begin()}>
            {t.begin}
          </Button>
        </>
      )}
      <div class="workshop-doors">
        <Button icon={cardsIcon} href={address(["workshop", game, "cards"])}>
          {t.ownCards}
        </Button>
        <Button icon={codeIcon} href={address(["workshop", game, "text"])}>
          {t.editor}
        </Button>
      </div>
      {list(t.yours, own)}
      {list(t.shipped, shipped)}
    </Page>
  );
}

/** `#/workshop/GAME` lists a game's house rules, `…/rule/ID` opens one, and `…/rule?like=ID` begins one. */
export default function Workshop({ path: [game = "", part, id], query }: Route) {
  if (part !== "rule") return <Shelf game={game} />;
  return <Editing key={query.toString()} game={game} id={id} like={query.get("like") ?? ""} />;
}
