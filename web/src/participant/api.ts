// The server's plain HTTP routes.

import { strings } from "../strings";
import type { Joined, JoinRequest, StudyListing } from "../wire";
import { browserShelf, tabShelf } from "./storage";

/** Rejects with words that can be shown to a participant. */
async function request<Body>(path: string, init?: RequestInit): Promise<Body> {
  const response = await fetch(path, init).catch(() => null);
  if (response?.ok) return (await response.json()) as Body;
  // A proxy in front of a stopped server answers with a page of its own, which is no message.
  const explained = response?.headers.get("content-type")?.startsWith("text/plain");
  throw new Error((explained && (await response?.text())) || strings.unreachable);
}

export function fetchGallery(): Promise<StudyListing[]> {
  return request("/api/gallery");
}

/** The token of the seat in `study`, which is written as in a URL. Joins if there is none to resume. */
export async function takeSeat(study: string): Promise<string> {
  const url = new URL(location.href);
  const preview = url.searchParams.get("preview");
  const key = `token:${study}`;
  // The tab's own copy wins, so that two previews side by side each survive a reload.
  let token = tabShelf.get(key) ?? browserShelf.get(key);
  if (token === null || preview !== null || url.searchParams.has("new")) {
    url.searchParams.delete("new");
    url.searchParams.delete("preview");
    const parameters = Object.fromEntries(url.searchParams);
    ({ token } = await request<Joined>(`/api/join/${study}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ preview, parameters } satisfies JoinRequest),
    }));
    browserShelf.set(key, token);
    history.replaceState(null, "", url);
  }
  tabShelf.set(key, token);
  return token;
}

export function startAnew(): void {
  const url = new URL(location.href);
  url.searchParams.set("new", "");
  location.replace(url);
}
