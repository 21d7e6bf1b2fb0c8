import cardsIcon from "icon:cards";
import codeIcon from "icon:code";
import copyIcon from "icon:copy";
import editIcon from "icon:pencil";
import playIcon from "icon:player-play";
import plusIcon from "icon:plus";
import shareIcon from "icon:share";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../../engine/use-call";
import { useLanguage } from "../../i18n/i18n";
import { useChecking } from "../../library/checking";
import { useLibrary } from "../../library/library";
import { messages as libraryMessages } from "../../library/messages";
import { editAddress, stateOf } from "../../library/offered";
import { distinctNames, houseRulesOf, idOf, isPlayable, titleOf } from "../../library/things";
import { ShareSheet } from "../../sharing/ShareSheet";
import { address, type Route } from "../../shell/address";
import { Waiting } from "../../shell/ErrorNotice";
import { Button, Page } from "../../ui";
import { capitalised } from "../game/table";
import { Editing, playAddress } from "./Editing";
import { messages } from "./messages";
import "./workshop.css";

interface RuleCardProps {
  title: string;
  about: string;
  /** Why it cannot be played as it is shown. */
  state?: string;
  open: { icon: string; label: string; href: string };
  play: string | undefined;
}

function RuleCard({ title, about, state, open, play }: RuleCardProps) {
  const t = messages.use();
  return (
    <li class="card stack tight workshop-card">
      <h3>{title}</h3>
      {about && <p class="quiet">{about}</p>}
      {state && <p class="small">{state}</p>}
      <div class="row">
        <Button icon={open.icon} href={open.href} aria-label={`${open.label}: ${title}`}>
          {open.label}
        </Button>
        {play && (
          <Button icon={playIcon} href={play} aria-label={`${t.play}: ${title}`}>
            {t.play}
          </Button>
        )}
      </div>
    </li>
  );
}

function Shelf({ game }: { game: string }) {
  const t = messages.use();
  const words = libraryMessages.use();
  const { result, error } = useCall("set_up", { rules: { game }, lang: useLanguage() });
  const things = useLibrary();
  const ownGame = things?.get(game);
  const [isSharing, setSharing] = useState(false);
  useChecking();
  const [now] = useState(() => String(Date.now()));
  const begin = (query = {}) => address(["workshop", game, "rule"], { new: now, ...query });
  const list = (title: string, cards: ComponentChildren[]) =>
    cards.length > 0 && (
      <section class="stack">
        <h2>{title}</h2>
        <ul class="plain-list stack">{cards}</ul>
      </section>
    );
  const distinct = distinctNames();
  const own = houseRulesOf(things, game).map((thing) => (
    <RuleCard
      key={thing.key}
      title={distinct(titleOf(thing))}
      about={thing.listing?.about ?? ""}
      state={stateOf(thing, words)}
      open={{ icon: editIcon, label: t.edit, href: editAddress(thing) }}
      play={isPlayable(thing) ? playAddress(game, idOf(thing.key)) : undefined}
    />
  ));
  const shipped = (result?.variants ?? []).map(({ id, label, about }) => (
    <RuleCard
      key={id}
      title={capitalised(label)}
      about={about}
      open={{ icon: copyIcon, label: t.startFrom, href: begin({ like: id }) }}
      play={playAddress(game, id)}
    />
  ));
  return (
    <Page title={result ? `${t.workshop}: ${result.title}` : t.workshop} back="#/">
      {!result && <Waiting error={error} label={t.loading} />}
      {result && (
        <>
          <p>{t.lead}</p>
          <Button kind="primary" large icon={plusIcon} href={begin()}>
            {t.begin}
          </Button>
        </>
      )}
      {ownGame?.listing?.is_made && (
        <Button icon={editIcon} href={address(["workshop", game, "make"])}>
          {t.madeForm}
        </Button>
      )}
      {ownGame?.listing && isPlayable(ownGame) && (
        <Button icon={shareIcon} onClick={() => setSharing(true)}>
          {t.share}
        </Button>
      )}
      {isSharing && ownGame && <ShareSheet thing={ownGame} onClose={() => setSharing(false)} />}
      <div class="row fill">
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

/** `#/workshop/GAME` lists a game's house rules, `…/rule/ID` opens one, and `…/rule?like=ID` begins one. `open=PATH` shows a form. */
export default function Workshop({ path: [game = "", part, id], query }: Route) {
  if (part !== "rule") return <Shelf game={game} />;
  return <Editing key={query.toString()} game={game} id={id} like={query.get("like") ?? ""} path={query.get("open")} />;
}
