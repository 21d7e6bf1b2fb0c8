import keepIcon from "icon:check";
import playIcon from "icon:player-play";
import { useState } from "preact/hooks";
import type { Imported, ImportedRules, RuleChange } from "../../engine/bridge";
import { call } from "../../engine/engine";
import { useLanguage } from "../../i18n/i18n";
import { GameBadge } from "../../library/GameBadge";
import { libraryVersion } from "../../library/library";
import { useOfferedGames } from "../../library/offered";
import { chiefRules, EditButton, setUpAddress } from "../../sharing/ImportReport";
import { hasErrors, keepFiles } from "../../sharing/keeping";
import { messages } from "../../sharing/messages";
import type { Route } from "../../shell/address";
import { ErrorNotice, FaultList } from "../../shell/ErrorNotice";
import { reportError } from "../../shell/error-text";
import { go } from "../../shell/router";
import { inSafariTab } from "../../shell/SiteNotices";
import { useStore } from "../../shell/store";
import { useAsked } from "../../shell/use-asked";
import { Button, Notice, notify, Page, Progress } from "../../ui";
import { Paste } from "./Paste";

function Side({ name, lines, isGone }: { name: string; lines: string[]; isGone?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <div class={isGone ? "quiet" : "link-after"}>
      <dt>{name}</dt>
      <dd>
        {lines.map((text, at) => (
          <p key={at}>{text}</p>
        ))}
      </dd>
    </div>
  );
}

function Change({ section, title, before, after }: RuleChange) {
  const t = messages.use();
  return (
    <li>
      <p>
        <span class="link-section">{section}</span> <b>{title}</b>
      </p>
      <dl>
        <Side name={after.length > 0 ? t.before : t.removed} lines={before} isGone />
        <Side name={before.length > 0 ? t.after : t.added} lines={after} />
      </dl>
    </li>
  );
}

function Offer({ rules, all }: { rules: ImportedRules; all: ImportedRules[] }) {
  const t = messages.use();
  const { id, listing, title, changes, outcome } = rules;
  const { kind, game, about } = listing;
  const entry = useOfferedGames().result?.find((each) => each.id === game);
  const variants = all.filter(({ listing }) => kind === "ruleset" && listing.kind === "variant" && listing.game === id);
  return (
    <section class="stack">
      <div class="game-head row">
        <GameBadge title={title} entry={listing.entry ?? entry} />
        <div>
          <p class="quiet small">{kind === "ruleset" ? t.wholeAutoma : t.houseRuleFor(entry?.title ?? title)}</p>
          <h2>{listing.title}</h2>
        </div>
      </div>
      {about && <p class="link-about">{about}</p>}
      {changes.length > 0 && (
        <>
          <h3>{t.changes}</h3>
          <ul class="plain-list link-changes listed">
            {changes.map((change) => (
              <Change key={change.rule} {...change} />
            ))}
          </ul>
        </>
      )}
      {variants.length > 0 && (
        <>
          <h3>{t.comesWith}</h3>
          <ul class="plain-list link-changes listed">
            {variants.map((variant) => (
              <li key={variant.id}>
                <b>{variant.listing.title}</b> <span class="small">{variant.listing.about}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      {outcome === "renamed" && <Notice>{t.beside}</Notice>}
    </section>
  );
}

/** `#/open/LINK` shows the rules that a link carries, and keeps them only when asked to. */
export default function Open({ path: [link] }: Route) {
  return link ? <Opened link={link} /> : <Paste />;
}

function Opened({ link }: { link: string }) {
  const t = messages.use();
  const lang = useLanguage();
  const [keeping, setKeeping] = useState(false);
  const version = useStore(libraryVersion); // another tab may take the id meanwhile
  // Messengers take a sentence's last mark for a part of the link.
  const read = () => call("open_link", { link: link.replace(/[^\w-]/g, ""), lang });
  const { result: imported, error, pending } = useAsked(keeping ? null : `${lang} ${version}`, read);

  const keep = async (shown: Imported) => {
    if (keeping) return;
    setKeeping(true);
    try {
      const latest = pending ? await read() : shown;
      const [first] = chiefRules(latest);
      if (hasErrors(latest) || !first) return setKeeping(false);
      await keepFiles(latest);
      notify({ text: t.linkKept(first.listing.title) });
      go(setUpAddress(first), { replace: true });
    } catch (problem) {
      reportError(problem);
      setKeeping(false);
    }
  };

  const chief = imported ? chiefRules(imported) : [];
  const isFaulty = imported !== undefined && hasErrors(imported);
  const known = chief.find(({ outcome }) => outcome === "known");
  return (
    <Page title={t.linkTitle} back="#/">
      {!imported && error === undefined && (
        <>
          <p>{t.readingLink}</p>
          <Progress label={t.readingLink} />
        </>
      )}
      {imported && chief.map((rules) => <Offer key={rules.id} rules={rules} all={imported.rules} />)}
      <ErrorNotice error={error} />
      {imported && imported.faults.length > 0 && (
        <Notice tone={isFaulty ? "danger" : "warning"}>
          {isFaulty && <p>{t.faultyLink}</p>}
          <FaultList faults={imported.faults} />
        </Notice>
      )}
      {known && <Notice>{t.linkKnown(known.listing.title)}</Notice>}
      {imported && !isFaulty && !known && <p class="quiet small">{t.askToKeep}</p>}
      {imported && inSafariTab() && <Notice>{t.forHomeScreen}</Notice>}
      <div class="link-answers row fill">
        {isFaulty && <EditButton imported={imported} />}
        {known && (
          <Button kind="primary" icon={playIcon} href={setUpAddress(known)}>
            {t.play}
          </Button>
        )}
        {imported && !isFaulty && !known && (
          <Button kind="primary" icon={keepIcon} aria-busy={keeping} onClick={() => keep(imported)}>
            {t.keep}
          </Button>
        )}
        <Button onClick={() => go("#/", { replace: true })}>{imported && !known ? t.decline : t.home}</Button>
      </div>
    </Page>
  );
}
