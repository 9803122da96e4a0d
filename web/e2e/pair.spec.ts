import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { chromiumWith } from "../playwright.config";
import { energyHeard, expectPictures, iceServers, partnerOf, watchConnections } from "./support/call";
import { FakeMicrophone } from "./support/devices";
import { expectAccessible, test } from "./support/fixtures";
import { OFTEN, Participant } from "./support/participant";

const microphone = new FakeMicrophone();
// A small game is quick to draw in software.
const PROFILE = { viewport: { width: 360, height: 560 }, permissions: ["microphone", "camera"] };
test.use({
  ...PROFILE,
  launchOptions: chromiumWith(
    "--use-fake-device-for-media-stream=fps=5",
    "--allow-loopback-in-peer-connection",
    microphone.flag,
  ),
});
test.afterAll(() => microphone.dispose());

const QUESTION = "item,text,type\nteamwork,My teammate and I worked well together.,likert\n";
/** Five seconds, in which the microphone's file speaks. */
const CHUNKS = 156;

const ownWords = ({ page }: Participant) => page.locator(".survival-messages .mine");
const isSilence = (chunk: Buffer) => chunk.subarray(8).every((byte) => byte === 0);

test("two people are paired, see and hear each other, and make one session", async ({
  server,
  participant: ann,
  browser,
}) => {
  server.create("campfire-pair");
  const template = readFileSync(join(server.study, "study.toml"), "utf8");
  server.write({
    "study.toml": template.replace(/\[\[steps]]\nquestionnaire = "background.csv"\n(.+\n)*/, ""),
    "together.csv": QUESTION,
  });
  microphone.say("We need more wood for the fire.", "en", 0, 2);
  await server.serve('languages=["en"]', "game.if_partner_leaves=end");

  const bob = new Participant(await (await browser.newContext(PROFILE)).newPage());
  const faults: string[] = [];
  bob.page.on("pageerror", (error) => faults.push(String(error.stack)));
  const both = [ann, bob];
  const each = (act: (person: Participant) => Promise<unknown>) => Promise.all(both.map(act));
  for (const person of both) {
    await watchConnections(person.page);
    await person.agree(server.link);
  }
  await expect(ann.device("camera_call")).toContainText("network (IP) address");
  await each((person) => person.checkDevices("microphone", "microphone_call", "camera_call"));

  await test.step("the lobby pairs them, and the call needs no outside server", async () => {
    microphone.keepSilent();
    await ann.press("Continue");
    await expect(ann.page.getByRole("timer")).toHaveText("At most 10 more minutes");
    await expectAccessible(ann.page);
    await bob.button("Continue").click();
    await expectPictures(ann, bob);
    const aimedAt = await bob.button("Start").boundingBox();
    await ann.button("Start").click();
    await expect(bob.page.getByText("The game is waiting for you")).toBeVisible();
    expect(await bob.button("Start").boundingBox()).toEqual(aimedAt);
    expect(await each(iceServers)).toEqual([[], []]);
    expect(await ann.reported("call")).toMatchObject([{ state: "connected" }]);
    await bob.button("Start").click();
    await expect(bob.page.locator(".survival-curtain")).toBeHidden();
  });

  // A microphone plays what the file held when it was opened, so each is given their line by a reload.
  await test.step("after a reload, her voice reaches him and the transcript", async () => {
    microphone.say("We need more wood for the fire.", "en", 0, 3);
    await ann.reload();
    await expect.poll(() => energyHeard(bob), OFTEN).toBeGreaterThan(0.01);
    await expect(ownWords(ann).filter({ hasText: /wood|fire/i })).not.toHaveCount(0);
    await each((person) => person.button("Mute").click());
    await each((person) => expect(partnerOf(person)).toContainText("Muted"));
    await expectAccessible(ann.page);
  });

  await test.step("a mute outlasts a reload, and silences both the call and the transcript", async () => {
    microphone.say("I found some berries over here.", "en", 0, 3);
    await bob.reload();
    await expectPictures(ann, bob);
    const sent = bob.audio.length;
    await expect.poll(() => bob.audio.length, OFTEN).toBeGreaterThan(sent + CHUNKS);
    expect(bob.audio.every(isSilence)).toBe(true);
    expect(await energyHeard(ann)).toBeLessThan(1e-6);
    await bob.button("Unmute").click();
    await expect.poll(() => energyHeard(ann), OFTEN).toBeGreaterThan(0.01);
    await expect(ownWords(bob).filter({ hasText: /berries/i })).not.toHaveCount(0);
    await bob.button("Mute").click();
    await bob.saved();
  });

  await test.step("the game and the call outlast the server", async () => {
    await server.kill();
    ann.view = bob.view = undefined;
    await server.start();
    await each((person) => person.screen("survival"));
    await each((person) => person.button("Resume").click());
    await expect(ann.page.locator(".survival-curtain")).toBeHidden();
    await expectPictures(ann, bob);
  });

  await test.step("he leaves, which ends her game, and each answers alone", async () => {
    await bob.button("Leave the game").click();
    await bob.button("Yes, leave the game").click();
    await expect(ann.page.getByRole("heading", { name: "Your partner has left" })).toBeVisible();
    // The last screen of a group goes by itself.
    for (const [point, person] of both.entries()) {
      await person.screen("questionnaire");
      await person.page.getByRole("radio").nth(point).check();
      await person.press("Continue");
      await person.screen("end");
    }
  });
  await bob.page.context().close();
  expect(faults).toEqual([]);

  const table = server.export();
  const session = table("sessions")[0]?.session;
  expect(table("sessions")).toMatchObject([
    { session, seat: "0", status: "complete", parting: "finished" },
    { session, seat: "1", status: "complete", parting: "left_game" },
  ]);
  const seatsThatSaid = (word: RegExp) =>
    new Set(table("utterances").flatMap(({ text = "", seat }) => (word.test(text) ? [seat] : [])));
  expect([/wood|fire/i, /berries/i].map(seatsThatSaid)).toEqual([new Set("0"), new Set("1")]);
  expect(table("answers").map(({ seat, value }) => `${seat}:${value}`)).toEqual(["0:1", "1:2"]);
});
