// The server's plain HTTP routes. `study` is written as in a URL.

import type { Joined, JoinRequest, StudyEntrance, StudyListing, TurnedAway } from "../wire";

/** The server said no, in words that can be shown to a participant. */
export class Refused extends Error {}

/** The link begins no session, for a reason that has a page of its own. */
export class NotAdmitted extends Error {
  constructor(readonly answer: TurnedAway) {
    super(answer.rebuff);
  }
}

async function request<Body>(path: string, init?: RequestInit): Promise<Body> {
  const response = await fetch(path, init);
  if (response.ok) return (await response.json()) as Body;
  const type = response.headers.get("content-type");
  if (response.status === 403 && type?.startsWith("application/json")) {
    const answer = (await response.json()) as Partial<TurnedAway>;
    if (answer.rebuff) throw new NotAdmitted(answer as TurnedAway);
  }
  // A proxy in front of a stopped server answers with a page of its own, which is no message.
  const explained = type?.startsWith("text/plain");
  throw explained ? new Refused(await response.text()) : new Error(`${path} gave status ${response.status}.`);
}

export function fetchGallery(): Promise<StudyListing[]> {
  return request("/api/gallery");
}

export function fetchEntrance(study: string): Promise<StudyEntrance> {
  return request(`/api/study/${study}`);
}

export function join(study: string, wish: JoinRequest): Promise<Joined> {
  return request(`/api/join/${study}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(wish),
  });
}
