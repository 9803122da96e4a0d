import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { Participant } from "./participant";
import { Server } from "./server";

export const test = base.extend<{ server: Server; participant: Participant }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = new Server();
    await use(server);
    await server.dispose();
  },

  /** Any exception, or anything that the content security policy blocks, fails the test. */
  async participant({ page }, use) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) faults.push(line.text());
    });
    await use(new Participant(page));
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Text that is still fading in would be judged too faint.
    const still = new CSSStyleSheet();
    still.replaceSync("* { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets = [still];
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
    document.adoptedStyleSheets = [];
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  expect(violations).toEqual([]);
}
