import { useEffect } from "preact/hooks";
import { images } from "../../../controls";
import type { CardTable } from "../../../engine/bridge";
import { useCall } from "../../../engine/use-call";
import { useLanguage, useMessages } from "../../../i18n/i18n";
import { address, type Route } from "../../../shell/address";
import { ErrorNotice } from "../../../shell/ErrorNotice";
import { Button, Notice, Page, Progress } from "../../../ui";
import { Deck } from "./Deck";
import { messages } from "./messages";
import "./cards.css";

/** `#/workshop/GAME/cards/TABLE/VARIANT`. What is left out is asked for, if there is a choice. */
export default function CardsScreen({ path: [game = "", , name, variant] }: Route) {
  const t = useMessages(messages);
  const { result, error } = useCall("card_tables", { game, lang: useLanguage() });
  const named = result?.filter((each) => each.name === name && (!variant || each.variants.includes(variant)));
  const tables = named?.length ? named : result;
  const table = tables?.length === 1 ? tables[0] : undefined;
  const pictures = useCall("images_of", table ? { rules: { game, variants: table.variants } } : null).result;
  useEffect(() => images.set(pictures ?? {}), [pictures]);

  const link = ({ name, label, variants }: CardTable) => (
    <Button key={`${name} ${variants}`} large href={address(["workshop", game, "cards", name, ...variants])}>
      {label} {variants.length > 0 && `(${variants})`}
    </Button>
  );
  return (
    <Page title={t.title} back={address(["workshop", game])}>
      <ErrorNotice error={error} />
      {!tables && error === undefined && <Progress label={t.loading} />}
      {tables?.length === 0 && <Notice>{t.noTables}</Notice>}
      {table ? <Deck game={game} declared={table} /> : tables?.map(link)}
    </Page>
  );
}
