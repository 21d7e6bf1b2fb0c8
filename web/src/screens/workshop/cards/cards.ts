import { isWhole, type Parts, same, toDraft, toValue } from "../../../controls/draft";
import type { CardTable, OwnCard, RecordType } from "../../../engine/bridge";

/** A card as the controls hold it, with holes where nothing is given yet. */
export interface Card extends Omit<OwnCard, "values"> {
  values: Parts;
}

export function rowType({ name, columns }: CardTable): RecordType {
  return { kind: "record", name, fields: columns, shape: null, rows: null };
}

/** From the engine, or from a record that was kept while the table had other columns, whose values stay. */
export function toCard(table: CardTable, card: OwnCard): Card {
  return { ...card, values: { ...card.values, ...(toDraft(rowType(table), card.values) as Parts) } };
}

export function toSent({ columns }: CardTable, card: Card): OwnCard {
  const given = columns.filter(({ name, type }) => isWhole(type, card.values[name]));
  const values = given.map(({ name, type }) => [name, toValue(type, card.values[name])]);
  return { ...card, values: Object.fromEntries(values) };
}

export const nextId = (cards: Card[]) => cards.reduce((most, { id }) => Math.max(most, id), 0) + 1;

export const blankCard = (table: CardTable, id: number) =>
  toCard(table, { id, values: {}, unread: {}, borrowed: false });

export function isBlank(table: CardTable, card: Card): boolean {
  return Object.keys(card.unread).length === 0 && same(card.values, blankCard(table, 0).values);
}

/** The columns that still need a value. */
export function holes({ columns }: CardTable, card: Card): string[] {
  return columns
    .filter(({ name, type }) => name in card.unread || !isWhole(type, card.values[name]))
    .map(({ name }) => name);
}

/** The column by which a card is known. */
export const keyColumn = ({ columns, unique }: CardTable) =>
  columns.find(({ name }) => name === unique[0]) ?? columns[0];
