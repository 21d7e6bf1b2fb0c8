import left from "icon:arrow-left";
import right from "icon:arrow-right";
import plus from "icon:plus";
import trash from "icon:trash";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ListType, ValueView } from "../engine/bridge";
import { Button, classes, Icon, IconButton } from "../ui";
import { blank, type Draft, type HolderProps, isWhole, same, shownOf, toDraft } from "./draft";
import { messages } from "./messages";
import { Value } from "./Value";

const inGroups = <Item,>(items: Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** So many lists of so many items are one run of slots, in named groups. */
export function ListControl(props: HolderProps<ListType>) {
  const { type, draft, onDraft, allowed, editing } = props;
  const [count, ...others] = type.size ? [type.size] : (props.sizes ?? []);
  const group = type.item.kind === "list" && type.item.size;
  if (!group || !count || others.length > 0 || allowed || editing) return <Slots {...props} />;
  return (
    <Slots
      {...props}
      type={{ ...(type.item as ListType), size: count * group }}
      group={group}
      draft={((draft ?? []) as Draft[][]).flat()}
      onDraft={(items, finished) => onDraft(inGroups(items as Draft[], group), finished)}
    />
  );
}

/** Slots that fill from the left, above the control for the one that is being filled. */
function Slots(props: HolderProps<ListType> & { group?: number }) {
  const { type, draft, onDraft, label, allowed, editing, outermost, group, caption, Inner } = props;
  const t = messages.use();
  const items = (draft ?? []) as Draft[];
  const sizes = type.size ? [type.size] : props.sizes;
  const most = sizes ? Math.max(...sizes) : Number.POSITIVE_INFINITY;
  const after = (list: Draft[]) => {
    const hole = list.findIndex((item) => !isWhole(type.item, item));
    if (hole >= 0) return hole;
    return list.length < most ? list.length : undefined;
  };
  const [active, setActive] = useState(editing && !(type.size && items.length === 0) ? undefined : (after(items) ?? 0));
  // A control that has finished is begun afresh, even where the same slot comes up again.
  const [round, setRound] = useState(0);
  const isFilled = active !== undefined && active < items.length && isWhole(type.item, items[active]);

  const put = (item: Draft, finished: boolean) => {
    if (active === undefined) return;
    const next = [...items];
    next[active] = item;
    // An item that is being changed stays open, unless there are more to give.
    const staysOpen = isFilled && (editing || after(next) === undefined);
    if (finished && !staysOpen) {
      setActive(editing && !type.size ? undefined : after(next));
      setRound(round + 1);
    }
    onDraft(next, finished && after(next) === undefined);
  };
  const remove = () => {
    const next = items.filter((_, at) => at !== active);
    setActive(editing && !type.size ? undefined : after(next));
    setRound(round + 1);
    onDraft(next, false);
  };
  const move = (from: number, to: number) => {
    const next = [...items];
    next.splice(to, 0, ...next.splice(from, 1));
    setActive(to);
    onDraft(next, false);
  };
  const choose = (at: number) => {
    const wanted = at < items.length ? at : after(items);
    setActive(editing && wanted === active ? undefined : wanted);
  };

  const held = (value: Draft) => items.filter((item, at) => at !== active && same(item, value)).length;
  const spent = allowed
    ?.map(({ value, times }) => ({ own: toDraft(type.item, value), times }))
    .filter(({ own, times }) => times && held(own) >= times)
    .map(({ own }) => own);
  const isExact = sizes?.length === 1;
  const length = isExact ? most : Math.min(most, items.length + (after(items) === items.length ? 1 : 0));
  const shape = "shape" in type.item && type.item.shape;
  const slots = Array.from({ length }, (_, at) => (
    <Slot
      key={at}
      name={at < items.length || isExact ? t.item(at + 1) : t.add}
      adds={at >= items.length && !isExact}
      view={shownOf(type.item, items[at], t)}
      active={at === active}
      onClick={() => choose(at)}
    >
      {!isExact && <Icon path={plus} />}
    </Slot>
  ));
  const grouped = (some: ComponentChildren, at: number) => (
    <div key={at} class="slot-group row">
      <span>{caption ? `${caption} ${at + 1}` : t.item(at + 1)}</span>
      {some}
    </div>
  );

  return (
    <fieldset class="control" aria-label={label}>
      <div class={classes("slots", shape === "card" && "of-cards")} hidden={!editing && !isExact && items.length === 0}>
        {group ? inGroups(slots, group).map(grouped) : slots}
      </div>
      {active !== undefined && isFilled && !group && (
        <div class="row close">
          <IconButton icon={left} label={t.earlier} disabled={active === 0} onClick={() => move(active, active - 1)} />
          <IconButton
            icon={right}
            label={t.later}
            disabled={active === items.length - 1}
            onClick={() => move(active, active + 1)}
          />
          <Button kind="plain" icon={trash} onClick={remove}>
            {t.remove}
          </Button>
        </div>
      )}
      {active !== undefined && (
        <Inner
          key={`${active} ${round}`}
          type={type.item}
          draft={active < items.length ? items[active] : blank(type.item)}
          label={t.item(active + 1)}
          allowed={allowed}
          spent={spent}
          editing={editing && isFilled}
          onDraft={put}
        />
      )}
      {!outermost && !editing && !isExact && (
        <Button class="finish" disabled={!isWhole(type, items, sizes)} onClick={() => onDraft(items, true)}>
          {t.next}
        </Button>
      )}
    </fieldset>
  );
}

interface SlotProps {
  name: string;
  /** The name is drawn too. Otherwise the slot's place says it. */
  named?: boolean;
  /** It is no part yet, but makes a new one. */
  adds?: boolean;
  view: ValueView;
  active: boolean;
  onClick(): void;
  /** Stands in it while it is empty. */
  children?: ComponentChildren;
}

/** One part of what is being given. A tap brings its control back. */
export function Slot({ name, named, adds, view, active, onClick, children }: SlotProps) {
  const t = messages.use();
  return (
    <button
      type="button"
      class={classes("slot", !view.text && "empty", named && "named")}
      aria-pressed={active}
      onClick={onClick}
    >
      <span class={named ? "slot-name" : "visually-hidden"}>{named || adds ? name : `${name}:`}</span>
      {view.text ? <Value view={view} inline={named} bare /> : <span aria-hidden="true">{children}</span>}
      {!view.text && !adds && <span class="visually-hidden">{t.empty}</span>}
    </button>
  );
}
