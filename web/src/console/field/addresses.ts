import type { OpenedSeat } from "./wire";

export const studyAddress = (study: string): string => `/console/studies/${encodeURIComponent(study)}`;

export const kioskAddress = (study: string): string => `${studyAddress(study)}/kiosk`;

export function liveAddress(session: string, seat = 0): string {
  return `/console/sessions/${encodeURIComponent(session)}/live${seat > 0 ? `?seat=${seat}` : ""}`;
}

export const wizardAddress = (session: string): string =>
  `/console/wizard?${new URLSearchParams({ session })}`;

/** The language comes first, since an id or a key may have to follow `query`. */
export function participantLink(study: string, query = "", language = ""): string {
  const parts = [language && `lang=${encodeURIComponent(language)}`, query.slice(1)].filter(Boolean);
  return `${location.origin}/s/${encodeURIComponent(study)}${parts.length > 0 ? "?" : ""}${parts.join("&")}`;
}

export const seatLink = (study: string, { token }: OpenedSeat): string =>
  `${participantLink(study)}#seat=${token}`;

/** Whether the links that this page makes lead to the computer on which they are opened. */
export const linksAreLocal = (): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
