// What the link asks for, and the seat that this browser remembers.

import type { Display, StudyEntrance } from "../../wire";
import { join } from "../api";
import { browserShelf, tabShelf } from "../storage";

export interface Seat {
  token: string;
  /** Lets the page speak the language before the server has answered. */
  language: string | null;
}

const query = (): URLSearchParams => new URLSearchParams(location.search);
const isLang = ([name]: [string, string]): boolean => name.toLowerCase() === "lang";

export function linkLanguage(): string | null {
  return [...query()].find(isLang)?.[1].trim() || null;
}

/** The link without what asks for a new seat, so that a reload does not ask again. */
function lastingLink(): URL {
  const url = new URL(location.href);
  url.searchParams.delete("new");
  url.searchParams.delete("preview");
  return url;
}

function linkParameters(): Record<string, string> {
  return Object.fromEntries([...lastingLink().searchParams].filter((parameter) => !isLang(parameter)));
}

/** FNV-1a, since `crypto.subtle` is missing on plain http. */
function fingerprint(text: string): string {
  const mix = (hash: bigint, byte: number): bigint =>
    BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(mix, 0xcbf29ce484222325n).toString(36);
}

/**
 * Where links say who comes, a seat is remembered for the very link that opened it, without its id being stored. With
 * any other id or submission, the server decides whose session it is.
 */
function tokenKey(study: string, { id_parameter }: StudyEntrance): string {
  if (id_parameter === null) return `token:${study}`;
  return `token:${study}:${fingerprint(JSON.stringify(Object.entries(linkParameters()).sort()))}`;
}

/** Nothing if the browser has no seat for this link, or the link asks for a new one. */
export function resumeSeat(study: string, entrance: StudyEntrance): Seat | null {
  const key = tokenKey(study, entrance);
  // The tab's own copy wins, so that two previews side by side each survive a reload.
  const token = tabShelf.get(key) ?? browserShelf.get(key);
  if (token === null || query().has("preview") || query().has("new")) return null;
  tabShelf.set(key, token);
  return { token, language: tabShelf.get(`language:${token}`) ?? browserShelf.get(`language:${token}`) };
}

export async function takeSeat(
  study: string,
  entrance: StudyEntrance,
  language: string,
  display?: Display,
): Promise<Seat> {
  const wish = { preview: query().get("preview"), parameters: linkParameters(), language };
  const { token } = await join(study, display ? { ...wish, display } : wish);
  for (const shelf of [browserShelf, tabShelf]) shelf.set(tokenKey(study, entrance), token);
  browserShelf.set(`language:${token}`, language);
  history.replaceState(null, "", lastingLink());
  return { token, language };
}

export function startAnew(): void {
  const url = new URL(location.href);
  url.searchParams.set("new", "");
  location.replace(url);
}
