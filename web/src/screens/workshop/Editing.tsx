import undoIcon from "icon:arrow-back-up";
import chartIcon from "icon:chart-bar";
import codeIcon from "icon:code";
import editIcon from "icon:pencil";
import shareIcon from "icon:share";
import { useEffect, useState } from "preact/hooks";
import { Comparison, useWarmHelper } from "../../comparison";
import type { FormChange, FormGroup, FormOffer } from "../../engine/bridge";
import { useLanguage } from "../../i18n/i18n";
import { useLibrary } from "../../library/library";
import { ShareSheet } from "../../sharing/ShareSheet";
import { address } from "../../shell/address";
import { Failure, FaultList } from "../../shell/ErrorNotice";
import { go } from "../../shell/router";
import { useStore } from "../../shell/store";
import { Button, Chip, Icon, IconButton, Notice, Page, Progress, Sheet } from "../../ui";
import { OpenHouseRule } from "./house-rule";
import { messages } from "./messages";
import { Refused, Stuck } from "./parts";
import { AddSheet, RuleSheet } from "./RuleSheet";
import { Change, Rules } from "./Rules";
import { TextField } from "./TextField";
import { Yaml } from "./Yaml";

export const playAddress = (game: string, variant: string) => address(["new", game], { variant, start: "" });

type Open = "changes" | "comparison" | "share" | (FormGroup & { name?: string }) | undefined;

/** Its own component, so that the comparison's engine starts only when there is something to compare. */
const WarmHelper = () => void useWarmHelper();

interface EditingProps {
  game: string;
  id: string | undefined;
  like: string;
  /** Of the rule whose form is shown first. */
  path: string | null;
}

export function Editing({ game, id, like, path }: EditingProps) {
  const t = messages.use();
  const lang = useLanguage();
  const [house] = useState(() => new OpenHouseRule(game));
  const { rule, view, faulty, refused, form, earlier, busy, kept } = useStore(house.work);
  const [open, setOpen] = useState<Open>();
  const [next, setNext] = useState<number>();
  const [wantsText, setWantsText] = useState(false);
  useEffect(() => {
    house.lang = lang;
    if (rule) void house.refresh();
    else house.open(id, like ? t.copyName(like) : t.newName, like);
  }, [lang]);
  useEffect(() => void (path && house.openForm(path)), []);
  useEffect(() => void (form || setNext(undefined)), [form]);
  useEffect(() => void (faulty && setWantsText(true)), [faulty]);
  const stored = useLibrary()?.get(house.thing?.key ?? "");
  useEffect(() => void (stored && stored.revision !== house.thing?.revision && house.follow()), [stored]);

  const close = () => setOpen(undefined);
  const showKept = (sheet: Open) => house.keep().then(() => setOpen(sheet));
  const showText = () => {
    close();
    house.closeForm();
    setWantsText(true);
  };
  const openChange = ({ rule }: FormChange) => (rule ? house.openForm(rule).then(close) : showText());
  const add = (group: FormGroup, name: string, offer?: FormOffer) => {
    setNext(offer?.next);
    close();
    void house
      .edit({ do: "add", path: group.path, name, value: offer?.value ?? null })
      .then(() => !offer && house.work.value.refused !== undefined && setOpen({ ...group, name }));
  };
  const [stuck] = view?.faults ?? [];
  const showStuck = stuck?.rule && house.rule(stuck.rule)?.mark !== "removed" && (
    <Button onClick={() => house.openForm(stuck.rule)}>{t.showRule}</Button>
  );
  const compare = {
    icon: chartIcon,
    disabled: !view?.changes.length || Boolean(stuck),
    onClick: () => showKept("comparison"),
  };
  const isText = wantsText || faulty !== undefined;
  useEffect(() => void scrollTo(0, 0), [isText]);
  const yaml = rule && (
    <Chip class="workshop-switch" selected={isText} onClick={() => setWantsText(!wantsText)}>
      <Icon path={codeIcon} />
      YAML
    </Chip>
  );

  return (
    <Page title={t.houseRule} back={address(["workshop", game])} actions={yaml}>
      <div class="stack workshop" aria-busy={busy}>
        {!view && faulty === undefined && <Progress label={t.loading} />}
        {view && !isText && (
          <>
            <button type="button" class="workshop-words workshop-title" onClick={() => setOpen("changes")}>
              <span class="workshop-lines">
                <b>{view.listing.title}</b>
                <span class="quiet small">{view.listing.about || (kept ? t.nameIt : t.howTo)}</span>
                {view.builds_on && <span class="quiet small">{t.buildsOn(view.builds_on.title)}</span>}
              </span>
              <Icon path={editIcon} />
            </button>
            {!form && !open && <Refused error={refused} />}
            {!form && refused === undefined && <Stuck fault={stuck} action={showStuck} />}
            <Rules house={house} view={view} onAdd={setOpen} onText={showText} />
          </>
        )}
        {rule && isText && <Yaml house={house} />}
        {isText && faulty === undefined && view && stuck && (
          <Notice tone="danger">
            <FaultList faults={view.faults} />
          </Notice>
        )}
        {faulty !== undefined && (
          <div class="workshop-faulty">
            <Notice tone="danger" action={view && <Button onClick={house.undo}>{t.lastGood}</Button>}>
              <Failure error={faulty} />
            </Notice>
          </div>
        )}
      </div>
      {view && faulty === undefined && (
        <div class="workshop-bar">
          {busy && <Progress label={t.loading} />}
          <IconButton icon={undoIcon} label={t.undo} disabled={earlier.length === 0} onClick={house.undo} />
          <Button onClick={() => setOpen("changes")}>{t.changes(view.changes.length)}</Button>
          <IconButton label={t.compare} {...compare} />
          <Button
            kind="primary"
            disabled={Boolean(stuck)}
            onClick={() => house.keep().then(() => go(playAddress(game, house.id)))}
          >
            {t.play}
          </Button>
        </div>
      )}
      {view && view.changes.length > 0 && <WarmHelper />}
      {form && <RuleSheet house={house} form={form} rule={house.rule(form.path)} next={next} onText={showText} />}
      {typeof open === "object" && (
        <AddSheet group={open} refused={refused} onAdd={(...made) => add(open, ...made)} onClose={close} />
      )}
      {open === "changes" && view && (
        <Sheet
          title={t.yourRule}
          onClose={close}
          footer={
            <>
              <Button kind="primary" {...compare}>
                {t.compare}
              </Button>
              <Button icon={shareIcon} onClick={() => showKept("share")}>
                {t.share}
              </Button>
            </>
          }
        >
          <Refused error={refused} />
          <TextField label={t.name} value={view.listing.title} house={house} edit={{ do: "title", path: "" }} />
          <TextField label={t.about} value={view.listing.about} house={house} edit={{ do: "about", path: "" }} />
          {view.warnings.length > 0 && (
            <Notice tone="warning">
              <FaultList faults={view.warnings} />
            </Notice>
          )}
          <h3>{t.changes(view.changes.length)}</h3>
          {view.changes.length === 0 && !view.builds_on && <p class="quiet">{t.noChanges}</p>}
          <ul class="plain-list listed">
            {view.changes.map((change) => (
              <Change key={change.path} house={house} change={change} onOpen={() => openChange(change)} />
            ))}
          </ul>
          {view.builds_on && (
            <Notice>
              {t.buildsOn(view.builds_on.title)} {t.notListed} {view.builds_on.needs_text.join(" ")}
            </Notice>
          )}
          {kept && <p class="quiet small">{t.kept}</p>}
        </Sheet>
      )}
      {open === "comparison" && (
        <Sheet title={t.compare} onClose={close}>
          <Comparison game={game} variant={house.id} atOnce />
        </Sheet>
      )}
      {open === "share" && house.thing && <ShareSheet thing={house.thing} onClose={close} />}
    </Page>
  );
}
