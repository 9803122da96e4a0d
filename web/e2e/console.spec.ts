import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import { mannequin } from "./support/mannequin";

async function logIn(page: Page, password: string): Promise<void> {
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

/** Gives a way to ask how many seconds of each clip the page has handed to the speakers. */
async function listen(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    const [heard, { start }] = [[] as number[], AudioBufferSourceNode.prototype];
    Object.assign(window, { heard });
    AudioBufferSourceNode.prototype.start = function (when, offset = 0) {
      heard.push((this.buffer?.duration ?? 0) - offset);
      start.call(this, when, offset);
    };
  });
  return () => page.evaluate(() => (window as unknown as { heard: number[] }).heard);
}

const LINE = "Well, if you ask me who will win this game today, I have no idea.";

// Asking for `participant` makes any exception in the page fail the test.
test("a researcher logs in, performs a line, scrubs it and finds a fault", async ({
  server,
  participant: { page },
}) => {
  await server.serveTemplate("survey");
  const heard = await listen(page);
  await page.goto(`${server.home}console#enter=stale`);
  await expect(page.getByRole("alert")).toContainText("That link has been used");
  await logIn(page, "guess");
  await expect(page.getByRole("alert")).toHaveText("That is not the password.");
  await expectAccessible(page);
  await logIn(page, server.newPassword());
  await expect(page.getByRole("link", { name: "Run the study" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Open the stage" }).click();
  await expect(page.getByRole("img", { name: "Robot, teal" })).toHaveAttribute("aria-busy", "false");
  const editor = page.getByRole("textbox");
  await editor.fill(LINE.replace("no idea.", ""));
  await page.getByRole("radio", { name: "shrug" }).check();
  await page.getByRole("button", { name: "Insert" }).click();
  await page.keyboard.insertText("no idea.");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("No warnings.")).toBeVisible();
  await expect.poll(heard).toHaveLength(1);

  await page.getByRole("button", { name: "gesture shrug" }).click();
  const point = page.getByRole("button", { name: /^stroke \d/ });
  await point.click();
  const slider = page.getByRole("slider", { name: "Time" });
  // It follows on the next frame.
  await expect(slider).toHaveAttribute(
    "aria-valuetext",
    `${await point.locator("strong").innerText()} seconds`,
  );
  const stroke = Number(await slider.inputValue());
  await slider.press("PageDown");
  expect(Number(await slider.inputValue())).toBeLessThan(stroke);
  await expect(page.getByText(LINE, { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(heard).toHaveLength(2);
  const [whole = 0, rest = 0] = await heard();
  expect(rest).toBeLessThan(whole);

  await editor.fill('<bml id="b">\n<gaze target="moon"/>\n</bml>');
  await page.getByRole("button", { name: "Perform" }).click();
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("There is no target moon");
  await page.getByRole("button", { name: "line 2" }).click();
  await page.keyboard.press("Delete");
  await expect(editor).toHaveValue('<bml id="b">\n\n</bml>');
});

test("a study's own character holds an earlier shift after a rewind", async ({
  server,
  participant: { page },
}) => {
  server.create("sociable-checkers");
  server.write({ "me.glb": mannequin() });
  await server.serve("agent.character=me.glb", "agent.voice.en=none");
  await page.goto(`${server.home}console/stage`);
  await logIn(page, server.newPassword());
  await page.getByLabel("Character").selectOption("me.glb");
  // Without these, the picture changes only by the script.
  for (const lifelike of await page.getByRole("switch").all()) await lifelike.uncheck();
  const figure = page.getByRole("img", { name: "me.glb" });
  await expect(figure).toHaveAttribute("aria-busy", "false");
  await page.getByRole("textbox").fill(`<bml id="b">
    <postureShift start="1"><pose part="ARMS" lexeme="arms_crossed"/></postureShift>
    <gesture lexeme="wave" start="8"/>
  </bml>`);
  await page.getByRole("button", { name: "Perform" }).click();
  await expect(page.getByText("No warnings.")).toBeVisible();

  const seek = (time: number) => page.getByRole("slider", { name: "Time" }).fill(`${time}`);
  const looksLike = async (picture: Buffer) => picture.equals(await figure.screenshot());
  async function pictureAt(time: number): Promise<Buffer> {
    await seek(time);
    // The figure rests for less than this after a slow frame.
    await page.waitForTimeout(1000);
    return figure.screenshot();
  }
  const [resting, crossed] = [await pictureAt(0), await pictureAt(6000)];
  expect(crossed.equals(resting)).toBe(false);
  await seek(9000);
  await expect.poll(() => looksLike(crossed)).toBe(false);
  await seek(6000);
  await expect.poll(() => looksLike(crossed)).toBe(true);
  await seek(0);
  await expect.poll(() => looksLike(resting)).toBe(true);
});

test("the stage performs what another program sends", async ({ server, participant: { page } }) => {
  await server.serveTemplate("survey");
  const heard = await listen(page);
  await page.goto(`${server.home}console/stage`);
  await logIn(page, server.newPassword());
  await page.getByRole("radio", { name: "Follow a program" }).check();
  await expect(page.getByText("Following “main”")).toBeVisible();

  const program = await page.evaluateHandle(async () => {
    const { key } = (await (await fetch("/api/console/key")).json()) as { key: string };
    const socket = new WebSocket(
      `ws://${location.host}/api/console/stages/main/bml?setting=table`,
      `key.${key}`,
    );
    await new Promise((opened) => (socket.onopen = opened));
    return socket;
  });
  await expect(page.getByLabel("Setting")).toHaveValue("table");
  // Setting the new scene up can hold a page that draws in software for longer than the line lasts.
  const figure = page.getByRole("img", { name: "Robot, teal" });
  await expect(figure).toHaveAttribute("aria-busy", "false");
  await figure.screenshot();
  await program.evaluate(
    (socket, block) => socket.send(block),
    `<bml id="news"><speech>${LINE}</speech><locomotion target="door"/></bml>`,
  );
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("Block news");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("Left out");
  await expect.poll(heard).toHaveLength(1);
  await expectAccessible(page);

  server.newPassword();
  await expect(page.getByLabel("Password")).toBeVisible();
});
