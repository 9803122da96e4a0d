// The bundled trust study, cut short, and a participant's way through it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import type { Expected, Period, SceneView } from "../../src/wire";
import { OFTEN, type Participant } from "./participant";
import type { Server } from "./server";

export const PIPER = "piper:en_US-ljspeech-medium";

/** The first office's pitch. Its middle sentence is long, so that a busy machine can still interrupt it. */
export const PITCH = {
  greeting: "Hello.",
  plan: "I look after one of our funds, which holds many small shares all over the country, and I expect it to grow a little in every one of the next ten years.",
  invitation: "Any questions?",
  closing: "Goodbye.",
  goAhead: "Yes?",
  leadBack: "As I said.",
};

const PRACTICE = `text,wait_for
Press Nod.,nod
Press Shake head.,shake
"Press Interrupt now, while I am still talking.",interrupt
Say hello.,words
`;

const pitch = (plan: string): string => `part,text,action,name
greeting,${PITCH.greeting},handshake,
pitch,"${plan}",,
invitation,${PITCH.invitation},invite,
closing,${PITCH.closing},,
aside,${PITCH.goAhead},,go_ahead
,${PITCH.leadBack},,lead_back
`;

export interface TrustOptions {
  /** Without one, the agents speak in subtitles. */
  voice?: string;
  /** The middle sentence of every pitch. */
  plan?: string;
  /** Keeps the VALID humans, which must then be at hand. */
  humans?: boolean;
  /** Leaves the practice out, which saves a few seconds. */
  skipPractice?: boolean;
}

/** Writes the study to `server.study`, ready for `server.serve()`. Its sound check is left out. */
export function createTrust(server: Server, options: TrustOptions = {}): void {
  const { voice = "none", plan = PITCH.plan, humans = false, skipPractice = false } = options;
  server.create("trust");
  let study = readFileSync(join(server.study, "study.toml"), "utf8")
    .replace(/, voice\.en = "[^"]+"/g, "")
    .replace(/^\[agent\]$/m, `[agent]\nvoice.en = "${voice}"`)
    .replace('sound = "required", ', "");
  if (!humans) study = study.replace(/character = "valid:[^"]+", stand_in =/g, "character =");
  if (skipPractice) study = study.replace(/\[\[steps\]\]\nscene = "practice"\n(.+\n)+/, "");
  const pitches = readdirSync(join(server.study, "pitches")).filter((name) => !name.includes("answers"));
  server.write({
    "study.toml": study,
    "practice.csv": PRACTICE,
    ...Object.fromEntries(pitches.map((name) => [`pitches/${name}`, pitch(plan)])),
  });
}

export function sceneOf({ view }: Participant): SceneView | undefined {
  return view?.screen.type === "scene" ? view.screen : undefined;
}

export async function reachPeriod(participant: Participant, period: Period): Promise<void> {
  await expect.poll(() => sceneOf(participant)?.period, OFTEN).toBe(period);
}

export async function reachExpected(participant: Participant, expected: Expected): Promise<void> {
  await expect.poll(() => sceneOf(participant)?.expected, OFTEN).toBe(expected);
  await expect(participant.page.locator(`.scene[data-expected=${expected}]`)).toBeVisible();
}

export const subtitle = ({ page }: Participant): Locator => page.locator(".spoken");

export async function typeToAgent({ page }: Participant, text: string): Promise<void> {
  const field = page.getByRole("textbox", { name: "Type a message" });
  await field.fill(text);
  await field.press("Enter");
}

/** From the link to the step after the backstory. */
export async function arrive(participant: Participant, link: string, microphone = false): Promise<void> {
  await participant.agree(link);
  await participant.screen("questionnaire");
  await participant.page.getByRole("textbox").fill("34");
  await participant.page.getByRole("radio").first().check();
  await participant.press("Continue");
  await (microphone ? participant.checkDevices("microphone") : participant.checkDevices());
  await participant.screen("page");
  await participant.press("Continue");
}

export async function practice(participant: Participant): Promise<void> {
  const buttons = { nod: "Nod", shake: "Shake head", interrupt: "Interrupt" } as const;
  for (const signal of ["nod", "shake", "interrupt"] as const) {
    await reachExpected(participant, signal);
    await participant.button(buttons[signal]).click();
  }
  await reachExpected(participant, "words");
  await participant.leaveStep(() => typeToAgent(participant, "Hello"));
}

/** Picks a portrait by its place, and confirms. */
export async function choose(participant: Participant, place: number): Promise<void> {
  await participant.screen("lineup");
  await participant.page.getByRole("radio").nth(place).check();
  await participant.press("Confirm");
}

/** From the link until the first adviser has begun. */
export async function reachOffice(participant: Participant, link: string, microphone = false): Promise<void> {
  await arrive(participant, link, microphone);
  if (sceneOf(participant)) await practice(participant);
  await participant.screen("lineup");
  await participant.press("Continue");
  await choose(participant, 0);
  await reachPeriod(participant, "presenting");
}

/** Hears this adviser out, and asks nothing more. */
export async function leaveOffice(participant: Participant): Promise<void> {
  await reachPeriod(participant, "questions");
  await participant.press("No more questions");
}

export async function rate(participant: Participant): Promise<void> {
  await participant.screen("questionnaire");
  for (const item of await participant.page.getByRole("radiogroup").all()) {
    await item.getByRole("radio").nth(2).check();
  }
  await participant.press("Continue");
}
