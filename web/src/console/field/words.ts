import type { Millis } from "../../wire";
import type { StoredSession, Whereabouts } from "../replay/wire";

const STEPS: Record<Whereabouts["kind"], string> = {
  consent: "Consent",
  page: "Page",
  questionnaire: "Questionnaire",
  devices: "Device check",
  round: "Round",
  choice: "Choice",
  lobby: "Lobby",
  end: "End",
};

export const stepTitle = ({ number, kind, name }: Whereabouts): string =>
  `${number}. ${STEPS[kind]}${name && `: ${name}`}`;

/** What the researcher knows them by. */
export const nameOf = ({ external_id, id }: StoredSession): string => external_id ?? id;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Enough of the hash to find it in the export. */
export const shortVersion = (hash: string): string => hash.slice(0, 8);

export function roughly(time: Millis): string {
  const seconds = Math.floor(time / 1000);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} days`;
}
