// A backup may hold anything, so nothing in it is taken on trust.

import type { Content, Files } from "./things";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isBase64 = (text: unknown) =>
  typeof text === "string" && text.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(text);
export const isFiles = (files: unknown): files is Files => isObject(files) && Object.values(files).every(isBase64);
export const isTime = (time: unknown): time is number => typeof time === "number" && time >= 0 && time < 1e15;

function isCard(card: unknown): boolean {
  if (!isObject(card) || !isObject(card.values) || !isObject(card.unread)) return false;
  const areTexts = Object.values(card.unread).every((text) => typeof text === "string");
  return Number.isInteger(card.id) && typeof card.borrowed === "boolean" && areTexts;
}

export function isCardWork(work: unknown): work is NonNullable<Content["cards"]> {
  if (!isObject(work) || !Array.isArray(work.cards) || !Array.isArray(work.notes)) return false;
  return work.cards.every(isCard) && work.notes.every(isObject);
}
