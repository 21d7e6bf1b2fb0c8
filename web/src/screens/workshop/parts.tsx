import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../../controls";
import type { FormFault, FormOffer, FormOffers } from "../../engine/bridge";
import { Faults } from "../../engine/errors";
import { Failure, FaultList, Worded } from "../../shell/ErrorNotice";
import { Chip, Notice, Search } from "../../ui";
import { messages } from "./messages";

export const matches = (text: string, sought: string) =>
  sought
    .toLowerCase()
    .split(" ")
    .every((word) => text.toLowerCase().includes(word));

/** Someone who taps has seen no file, so its faults name none. */
export function Refused({ error }: { error: unknown }) {
  const t = messages.use();
  if (error === undefined) return null;
  const faults = error instanceof Faults ? error.faults.map((fault) => ({ ...fault, span: null })) : undefined;
  return (
    <div class="workshop-refused">
      <Notice tone="danger">
        <b>{t.refused}</b>
        {faults ? <FaultList faults={faults} /> : <Failure error={error} />}
      </Notice>
    </div>
  );
}

/** The change stands, but games do not get it. */
export function Stuck({ fault, action }: { fault: FormFault | undefined; action?: ComponentChildren }) {
  const t = messages.use();
  if (!fault) return null;
  return (
    <div class="workshop-stuck">
      <Notice tone="danger" action={action}>
        <b>
          <Worded text={fault.message} />
        </b>
        <p class="small">{t.notPlayable}</p>
      </Notice>
    </div>
  );
}

const FEW = 24;

interface OffersProps {
  groups: FormOffers[];
  onPick(offer: FormOffer, group: string): void;
}

export function Offers({ groups, onPick }: OffersProps) {
  const t = messages.use();
  const [sought, setSought] = useState("");
  const isLong = groups.flatMap(({ offers }) => offers).length > FEW;
  const found = groups
    .map(({ title, offers }) => ({ title, offers: offers.filter(({ label }) => matches(label, sought)) }))
    .filter(({ offers }) => offers.length > 0);
  return (
    <>
      {isLong && <Search label={t.findOffer} sought={sought} onSought={setSought} />}
      {found.map(({ title, offers }) => (
        <fieldset key={title} class="workshop-offers">
          <legend>{title}</legend>
          <div class="row">
            {offers.map((offer, at) => (
              <Chip key={at} onClick={() => onPick(offer, title)}>
                <Emblem look={offer.look} />
                {offer.label}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
      {sought && found.length === 0 && <p class="quiet">{t.nothingFound}</p>}
    </>
  );
}
