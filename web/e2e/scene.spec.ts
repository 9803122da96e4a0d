import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import { OFTEN, type Participant } from "./support/participant";
import {
  arrive,
  choose,
  createTrust,
  leaveOffice,
  PIPER,
  PITCH,
  rate,
  reachExpected,
  reachPeriod,
  sceneOf,
  subtitle,
} from "./support/trust";

const ANSWER = "Half a percent.";

/** Three advisers say next to nothing, and there is little to synthesize. */
const BRIEF = {
  "answers.csv": `keywords,reply\nfee,${ANSWER}\n`,
  "wizard.csv": "response,reply\nshort/yes,Yes.\n",
  ...Object.fromEntries([
    ...["freight", "housing", "water"].map((name) => [`pitches/${name}.csv`, `text\n${PITCH.invitation}\n`]),
    ...["energy", "freight", "housing", "water"].map((name) => [
      `pitches/${name}-answers.csv`,
      "keywords,reply\nrisk,Some.\n",
    ]),
  ]),
};

test.use({ viewport: { width: 900, height: 620 } });

const pictures = (page: Page): Promise<(string | null)[]> =>
  page.locator(".portrait img").evaluateAll((images) => images.map((image) => image.getAttribute("src")));

const layout = (page: Page): Promise<unknown[]> =>
  Promise.all([".scenery", ".signals", ".chat"].map((part) => page.locator(part).boundingBox()));

const count = ({ sent }: Participant, type: string): number => sent.filter((each) => each === type).length;

/** From the next load on, as in a browser that plays nothing before a gesture. */
async function holdSoundBack(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let allowed = false;
    window.AudioContext = class extends AudioContext {
      override get state(): AudioContextState {
        return allowed ? super.state : "suspended";
      }
      override resume(): Promise<void> {
        allowed = true;
        return super.resume();
      }
    };
  });
}

async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

async function practiceByKeysAndButtons(participant: Participant): Promise<void> {
  const { page } = participant;
  await reachExpected(participant, "nod");
  await expect(page.locator(".intercom")).toHaveText("Reception");
  await expect(page.locator(".awaited")).toHaveAccessibleName("Nod");
  await expect(participant.button("Interrupt")).toBeDisabled();
  await expect(participant.button("Skip")).toBeVisible();
  await expectAccessible(page);
  await expect(subtitle(participant)).toHaveText("Press Nod.");
  await page.keyboard.press("n");
  await expect(page.locator(".avatar")).toHaveAttribute("data-signal", "nod");

  await reachExpected(participant, "shake");
  await participant.button("Shake head").click();
  await reachExpected(participant, "interrupt");
  await page.locator("main").dispatchEvent("keydown", { key: "ㅑ", code: "KeyI" });

  await reachExpected(participant, "words");
  const field = page.locator(".awaited").getByRole("textbox");
  await expect(field).toBeFocused();
  await page.keyboard.type("nice, sir");
  await participant.leaveStep(() => field.press("Enter"));
  expect(count(participant, "signal")).toBe(3);
  expect(count(participant, "typing")).toBeGreaterThan(0);
}

async function interruptAndReload(participant: Participant): Promise<void> {
  const { page } = participant;
  const before = await layout(page);
  await expect(subtitle(participant)).toHaveText(PITCH.plan);
  await page.keyboard.press("i");
  await expect(participant.button("Please go on")).toBeVisible();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("What is the fee?");
  await Promise.all([expect(subtitle(participant)).toHaveText(ANSWER), page.keyboard.press("Enter")]);
  await expect(page.locator(".hearing")).toContainText("What is the fee?");
  expect(await layout(page)).toEqual(before);
  await expect(subtitle(participant)).toHaveText(PITCH.plan);
  await expect(page.locator("main")).toBeFocused();

  const { began } = await participant.screen("scene");
  await holdSoundBack(page);
  await participant.reload();
  await expect(page.locator(".body")).toHaveAttribute("data-state", "drawn");
  await expect(participant.button("Turn the sound on")).toBeVisible();
  expect(sceneOf(participant)).toMatchObject({ period: "waiting", began });
  await expect(participant.button("Nod")).toBeDisabled();
  await participant.button("Turn the sound on").click();
  await expect(subtitle(participant)).toHaveText(PITCH.plan);
  expect(await layout(page)).toEqual(before);
}

test("a participant with no wizard goes through the trust study", async ({ server, participant, page }) => {
  createTrust(server, { voice: PIPER });
  server.write(BRIEF);
  await server.serve();
  await arrive(participant, server.link);
  await practiceByKeysAndButtons(participant);

  const entrance = await participant.screen("lineup");
  await expect(page.locator(".portrait img")).toHaveCount(4);
  const faces = await pictures(page);
  expect(new Set(faces).size).toBe(4);
  await expectAccessible(page);
  await participant.press("Continue");

  const elevator = await participant.screen("lineup");
  const names = elevator.portraits.map(({ name }) => name);
  expect(await pictures(page)).toEqual(
    names.map((name) => faces[entrance.portraits.findIndex((other) => other.name === name)]),
  );
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await expect(participant.button("Confirm")).toBeDisabled();
  await page.getByRole("radio", { name: `5 ${names[0]}` }).check();
  await page.keyboard.press("ArrowDown");
  await expectAccessible(page);
  expect(count(participant, "choose")).toBe(0);
  await participant.press("Confirm");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Floor 4: ${names[1]}`);

  const visited = [];
  while (sceneOf(participant)) {
    visited.push((await participant.screen("scene")).agent.name);
    const firstWords = () =>
      sceneOf(participant)
        ?.agent.timelines.flatMap(({ behaviors }) => behaviors)
        .flatMap(({ act }) => (act.type === "speech" ? act.text : []))[0];
    await expect.poll(firstWords, OFTEN).toBeDefined();
    if (firstWords() !== PITCH.invitation) await interruptAndReload(participant);
    await leaveOffice(participant);
  }
  expect(visited.toSorted()).toEqual(names.toSorted());
  expect(count(participant, "signal")).toBe(4);
  // One adviser was shown again after the reload.
  expect(await participant.reported("body_shown")).toHaveLength(5);
  await participant.reported("frames");
  await participant.reported("speech_sounded");

  const { portraits } = await participant.screen("lineup");
  await expect(page.locator(".portrait img")).toHaveCount(4);
  const latestFaces = await pictures(page);
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await page.setViewportSize({ width: 900, height: 620 });
  await choose(participant, 2);
  for (const name of visited) {
    await participant.screen("questionnaire");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    expect(await pictures(page)).toEqual([latestFaces[portraits.findIndex((other) => other.name === name)]]);
    await page.getByRole("radio").last().focus();
    await expect(page.locator(".portrait")).toBeInViewport({ ratio: 1 });
    if (name === visited[0]) await expectAccessible(page);
    await rate(participant);
  }
  await participant.screen("end");
  await expect(page.locator(".farewell")).toContainText(`You gave your $10 to ${portraits[2]?.name}`);
});

test("without pictures the study goes on, and a scene waits for a hidden tab", async ({
  server,
  participant,
  page,
}) => {
  createTrust(server, { skipPractice: true });
  await server.serve();
  await page.setViewportSize({ width: 360, height: 640 });
  await arrive(participant, server.link);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await participant.reload();
  await expect(page.getByRole("alert")).toContainText("cannot show the pictures");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  await participant.reported("body_failed");
  await participant.press("Continue");

  await participant.screen("lineup");
  await page.setViewportSize({ width: 640, height: 340 });
  for (const option of await page.getByRole("radio").all()) await expect(option).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 640 });

  await setHidden(page, true);
  await choose(participant, 0);
  await expect(page.locator(".body")).toHaveAttribute("data-state", "failed");
  await page.getByRole("textbox").fill("Too soon");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox")).toHaveValue("Too soon");
  await participant.saved();
  expect(count(participant, "ready")).toBe(0);

  await setHidden(page, false);
  await reachPeriod(participant, "presenting");
  await expect(subtitle(participant)).toHaveText(PITCH.plan);
  for (const part of await page.locator(".scenery, .signal, .chat").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }

  await participant.button("Interrupt").click();
  await reachPeriod(participant, "interrupted");
  await setHidden(page, true);
  await participant.button("Please go on").click();
  await reachPeriod(participant, "waiting");
  await setHidden(page, false);
  await reachPeriod(participant, "questions");
  await expectAccessible(page);

  await page.getByRole("textbox").clear();
  await page.locator("main").focus();
  await page.keyboard.type("Who runs this?");
  await expect(page.getByRole("textbox")).toHaveValue("Who runs this?");
  expect(count(participant, "signal")).toBe(1);
});

test("the gallery previews a performance, which is only a picture", async ({ server, participant, page }) => {
  await server.demoWithoutDownloads();
  await page.goto(server.home);
  const card = (study: string) =>
    page.getByRole("article").filter({ has: page.locator(`[href^='/s/${study}?']`) });
  await expect(card("trust").getByRole("listitem")).toHaveCount(4);
  await card("trust-ratings").getByRole("listitem").first().getByRole("link").click();
  await reachPeriod(participant, "presenting");
  await expect(subtitle(participant)).toContainText("Hello");
  await expect(page.locator(".scene").locator("button, input")).toHaveCount(0);
});
