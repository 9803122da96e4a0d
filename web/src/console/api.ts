// The console's requests. Each rejects with a sentence that can be shown as it is.

import type { CharacterView, Oversight } from "../wire";
import type {
  Closing,
  Erased,
  Invitation,
  InvitationRequest,
  OpenedSeat,
  Packed,
  Publication,
  SeatRequest,
  StudyState,
} from "./field/wire";
import type { Programme, Reel, SessionPage, StoredSession } from "./replay/wire";
import type {
  Casting,
  Draft,
  EditableFile,
  FileName,
  LiveGame,
  Login,
  OpenedFile,
  Performance,
  PreviewRequest,
  ProgramKey,
  Rehearsal,
  Repertoire,
  Revision,
  SaveOutcome,
  SaveRequest,
  Script,
  ServedStudy,
} from "./wire";

const API = "/api/console";

/** Fired on the window when a request finds that there is no login. */
export const LOGGED_OUT = "tablemate-logged-out";

async function request(url: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  };
  const response = await fetch(url, body === undefined ? {} : post).catch(() => {
    throw new Error("The server cannot be reached. Is Tablemate still running?");
  });
  if (response.ok) return response;
  if (response.status === 401 && url.startsWith(API)) dispatchEvent(new Event(LOGGED_OUT));
  if (response.status === 413) throw new Error("That text is too long to send.");
  // A proxy that gives up answers with a page of its own, or with nothing.
  const isSentence = response.headers.get("content-type")?.startsWith("text/plain");
  throw new Error(
    (isSentence && (await response.text())) || `The server answered with error ${response.status}.`,
  );
}

async function ask<Answer>(path: string, body?: unknown, signal?: AbortSignal): Promise<Answer> {
  return (await request(`${API}/${path}`, body, signal)).json() as Promise<Answer>;
}

const ofStudy = (study: string): string => `studies/${encodeURIComponent(study)}`;

/** From the list, which alone knows who is connected and need not read the whole log. */
async function findSession(id: string): Promise<StoredSession> {
  const { sessions } = await api.sessions(new URLSearchParams({ search: id }));
  const found = sessions.find((other) => other.id === id);
  if (!found) throw new Error("The data has no such session.");
  return found;
}

export const api = {
  logIn: (login: Login) => request("/console/login", login),
  logOut: () => request(`${API}/logout`, {}),
  studies: () => ask<ServedStudy[]>("studies"),
  key: () => ask<ProgramKey>("key"),
  study: (study: string, kind: string | null) =>
    ask<StudyState>(`${ofStudy(study)}?${new URLSearchParams(kind ? { kind } : {})}`),
  setClosed: (study: string, closing: Closing) => request(`${API}/${ofStudy(study)}/closed`, closing),
  publish: (study: string) => ask<Publication>(`${ofStudy(study)}/publish`, {}),
  invitations: (study: string) => ask<Invitation[]>(`${ofStudy(study)}/invitations`),
  invite: (study: string, wish: InvitationRequest) =>
    ask<Invitation[]>(`${ofStudy(study)}/invitations`, wish),
  seat: (study: string, wish: SeatRequest) => ask<OpenedSeat>(`${ofStudy(study)}/seats`, wish),
  packExport: (study: string, query: Record<string, string>) =>
    ask<Packed>(`${ofStudy(study)}/export?${new URLSearchParams(query)}`, {}),
  studyFile: async (study: string, file: string, query: Record<string, string>) =>
    (await request(studyFileAddress(study, file, query))).blob(),
  games: () => ask<LiveGame[]>("games"),
  steerGame: (session: string, command: "run" | "pause") =>
    request(`${API}/games/${encodeURIComponent(session)}/${command}`, {}),
  repertoire: () => ask<Repertoire>("repertoire"),
  cast: (casting: Casting) => ask<CharacterView>("character", casting),
  rehearse: (script: Script) => ask<Rehearsal>("rehearsal", script),
  mannerisms: () => ask<EditableFile[]>("mannerisms"),
  openMannerisms: (name: FileName) => ask<OpenedFile>("mannerisms/open", name),
  reviseMannerisms: (revision: Revision) => ask<Draft>("mannerisms/revise", revision),
  saveMannerisms: (save: SaveRequest) => ask<SaveOutcome>("mannerisms/save", save),
  preview: (preview: PreviewRequest, signal?: AbortSignal) =>
    ask<Performance>("mannerisms/preview", preview, signal),
  sessions: (query: URLSearchParams) => ask<SessionPage>(`sessions?${query.toString()}`),
  session: findSession,
  oversee: (session: string, order: Oversight) =>
    request(`${API}/sessions/${encodeURIComponent(session)}/oversee`, order),
  erase: (session: string) => ask<Erased>(`sessions/${encodeURIComponent(session)}/erase`, {}),
  programme: (session: string) => ask<Programme>(`sessions/${encodeURIComponent(session)}`),
  reel: (session: string, seat: number, from: number) =>
    ask<Reel>(`sessions/${encodeURIComponent(session)}/reel?seat=${seat}&from=${from}`),
  audio: async (hash: string) => (await request(`${API}/audio/${hash}`)).arrayBuffer(),
};

export function studyFileAddress(study: string, file: string, query: Record<string, string>): string {
  return `${API}/${ofStudy(study)}/${file}?${new URLSearchParams(query)}`;
}

export function takeAddress(session: string, seat: number, take: string): string {
  return `${API}/sessions/${encodeURIComponent(session)}/takes/${seat}/${encodeURIComponent(take)}`;
}

export function socketAddress(...path: string[]): string {
  return `${location.origin.replace(/^http/, "ws")}${API}/${path.map(encodeURIComponent).join("/")}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
