// Acts only through the page. It listens in on the socket to know which moves are legal and what was said.

import { expect, type Locator, type Page } from "@playwright/test";
import type {
  Action,
  ClientMessage,
  Device,
  Report,
  RoundView,
  Screen,
  ServerMessage,
  View,
} from "../../src/wire";

export const OFTEN = { intervals: [50] };

export async function centreOf(control: Locator): Promise<[x: number, y: number]> {
  const box = await control.boundingBox();
  if (!box) throw new Error("The control is not on screen.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Participant {
  view: View | undefined;
  readonly reports: Report[] = [];
  readonly sent: Action["type"][] = [];
  /** The binary messages that were sent. */
  readonly audio: Buffer[] = [];
  readonly unanswered = new Map<string, Action>();

  constructor(readonly page: Page) {
    // An answer to a page that is unloading can go unseen here. The next page resends what is still due.
    page.on("framenavigated", (frame) => {
      if (frame === page.mainFrame()) this.unanswered.clear();
    });
    page.on("websocket", (socket) => {
      if (!socket.url().endsWith("/ws")) return;
      socket.on("framereceived", ({ payload }) => {
        const message = JSON.parse(String(payload)) as ServerMessage;
        if (message.type === "view") this.view = message.view;
        if (message.type === "ack" || message.type === "refused") this.unanswered.delete(message.id ?? "");
      });
      socket.on("framesent", ({ payload }) => {
        if (typeof payload !== "string") return void this.audio.push(payload);
        const message = JSON.parse(payload) as ClientMessage;
        if (message.type !== "input") return;
        this.unanswered.set(message.id, message.action);
        this.sent.push(message.action.type);
        if (message.action.type === "report") this.reports.push(message.action.report);
      });
    });
  }

  get round(): RoundView {
    const screen = this.view?.screen;
    if (screen?.type !== "round") throw new Error(`Expected a round, not ${screen?.type}.`);
    return screen;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The current screen, once the page shows it. */
  async screen<Type extends Screen["type"]>(type: Type): Promise<Extract<Screen, { type: Type }>> {
    await expect.poll(() => this.view?.screen.type, OFTEN).toBe(type);
    await expect(
      this.page.locator(`main[data-screen=${type}][data-step="${this.view?.step}"]`),
    ).toBeVisible();
    return this.view?.screen as Extract<Screen, { type: Type }>;
  }

  /** Does something that ends the step, and waits for the next. */
  async leaveStep(act: () => Promise<void>): Promise<void> {
    const step = this.view?.step;
    await act();
    await expect
      .poll(() => this.view?.step !== step && this.view?.screen.type !== "waiting", OFTEN)
      .toBe(true);
  }

  async press(name: string): Promise<void> {
    await this.leaveStep(() => this.button(name).click());
  }

  async saved(): Promise<void> {
    await expect.poll(() => [...this.unanswered.values()], OFTEN).toEqual([]);
  }

  /** Waits for a report of this type, and gives all so far. */
  async reported<Type extends Report["type"]>(type: Type): Promise<Extract<Report, { type: Type }>[]> {
    const all = () =>
      this.reports.filter((report): report is Extract<Report, { type: Type }> => report.type === type);
    await expect.poll(() => all().length, OFTEN).toBeGreaterThan(0);
    return all();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.page.locator("main[data-screen]")).toBeVisible();
  }

  async agree(link: string): Promise<void> {
    await this.page.goto(link);
    await this.screen("consent");
    await this.press("I agree");
  }

  /** A device's card in a device check. */
  device(device: Device): Locator {
    return this.page.locator(`#device-${device}`);
  }

  async choose(device: Device, yes: boolean): Promise<void> {
    await this.device(device)
      .locator(".choice")
      .nth(yes ? 0 : 1)
      .click();
  }

  /** Says yes to these, waits until each works, says no to the rest, and continues. In any language. */
  async checkDevices(...allowed: Exclude<Device, "sound">[]): Promise<void> {
    for (const { device } of (await this.screen("devices")).devices) {
      const yes = allowed.some((other) => other === device);
      await this.choose(device, yes);
      if (!yes) continue;
      const works = this.device(device).locator(".success");
      const faceless = this.device(device).locator(".camera .help .button");
      await expect(works.or(faceless)).toBeVisible();
      if (await faceless.isVisible()) await faceless.click();
      await expect.poll(() => this.stateOf(device), OFTEN).toBe("working");
    }
    await this.leaveStep(() => this.page.locator(".devices > .actions .button").click());
  }

  /** What the server holds of a device, during a device check. */
  stateOf(device: Device): string | null | undefined {
    const screen = this.view?.screen;
    return screen?.type === "devices" ? screen.devices.find((other) => other.device === device)?.state : null;
  }

  /** Reads pages, declines devices and answers questionnaires until a round or the end. Gives each question with its answer. */
  async carryOn(): Promise<[question: string, answer: string][]> {
    const given: [string, string][] = [];
    while (this.view && ["page", "questionnaire", "devices"].includes(this.view.screen.type)) {
      if (this.view.screen.type === "devices") {
        await this.checkDevices();
        continue;
      }
      const screen = await this.screen(this.view.screen.type);
      for (const { text, control } of screen.type === "questionnaire" ? screen.items : []) {
        const radios = this.page.getByRole("radiogroup", { name: text, exact: true }).getByRole("radio");
        if (control.type === "likert") {
          const point = (text.length + this.view.step) % control.labels.length;
          await radios.nth(point).check();
          given.push([text, String(control.min + point)]);
        } else if (control.type === "choice") {
          await radios.first().check();
          given.push([text, String(control.options[0])]);
        } else {
          await this.page.getByRole("textbox", { name: text }).fill("34");
          given.push([text, "34"]);
        }
      }
      await this.press("Continue");
    }
    return given;
  }
}
