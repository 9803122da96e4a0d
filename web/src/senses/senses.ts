// Makes what the browser captures match what the view lists, and nothing more.

import type { Link } from "../participant/link/link";
import type { Shelf } from "../participant/storage";
import type { Device, DeviceState, DeviceView } from "../wire";
import { Choices } from "./choices";
import { canRecord } from "./recording";
import { isRecording, isSensor, obstacle, type Sensor, type Source, SOURCE } from "./sources";
import { type Held, Streams } from "./streams";
import { stateOf, type Trouble } from "./trouble";
import { type Outcome, startUse } from "./uses";

interface Wanted {
  device: Sensor;
  required: boolean;
  /** It is only being tried out in a device check, and nothing leaves the browser. */
  preview: boolean;
}

export type Sensing = Wanted & Held;

interface Use {
  stream: MediaStream;
  step: number;
  outcome: Outcome | null;
  stop(): void;
}

export class Senses {
  onChange: () => void = () => {};

  private readonly streams = new Streams(() => this.follow());
  private readonly choices: Choices;
  private readonly uses = new Map<Sensor, Use>();
  private allowed = false;
  /** The view is of no account from when another tab takes the seat until this one has it back. */
  private displaced = false;
  private step = -1;
  private mutedStep: number | null = null;
  /** What the server has been told in this step. */
  private readonly told = new Map<Sensor, DeviceState>();

  constructor(
    private readonly link: Link,
    shelf: Shelf,
  ) {
    this.choices = new Choices(shelf, link.token);
  }

  /** Every device that should be capturing now, and how it fares. */
  get all(): Sensing[] {
    return this.wanted().map((wanted) => {
      if (this.cannotRecord(wanted.device)) return { ...wanted, stream: null, trouble: "unsupported" };
      const { stream, trouble } = this.streams.get(SOURCE[wanted.device]);
      const outcome = this.uses.get(wanted.device)?.outcome ?? null;
      return { ...wanted, stream, trouble: trouble ?? (outcome === "working" ? null : outcome) };
    });
  }

  /** Whether they have muted themselves in a call. It holds from the click, and before the server knows. */
  get muted(): boolean {
    const screen = this.link.view?.screen;
    // Whoever has gone on from the game waits in its step, where the microphone is still open.
    if (screen?.type !== "survival" && screen?.type !== "outside")
      return this.mutedStep === this.link.view?.step;
    return this.link.pending("mute").at(-1)?.muted ?? screen.call?.muted ?? false;
  }

  /** In a device check: whether the participant has said yes, or nothing if they have not answered. */
  agrees({ device, state }: DeviceView): boolean | null {
    const choice = this.choices.get(device);
    if (choice && choice.step === this.link.view?.step) return choice.yes;
    return state === null ? null : state !== "declined";
  }

  /** A yes in a device check. Call it within the click. */
  agree(device: Device): void {
    this.choices.set(device, { yes: true, step: this.step });
    const hadFailed = isSensor(device) && this.streams.get(SOURCE[device]).trouble !== null;
    this.follow();
    if (isSensor(device) && (hadFailed || device === "tab_recording")) this.retry(device);
  }

  /** Takes effect at once, whatever becomes of the message. */
  turnOff(device: Device): void {
    this.choices.set(device, { yes: false, step: this.step });
    if (isSensor(device)) this.told.set(device, "declined");
    this.link.send(this.step, { type: "device", device, state: "declined" });
    this.follow();
  }

  /** Call it within the click. */
  retry(device: Sensor): void {
    if (this.uses.get(device)?.outcome === "processing") this.stopUse(device);
    this.streams.retry(SOURCE[device]);
    this.follow();
  }

  allow(allowed: boolean): void {
    this.allowed = allowed;
    this.follow();
  }

  /** Call it whenever the link changes. */
  follow(): void {
    const { view, status } = this.link;
    if (status === "replaced") this.choices.clear();
    if (status !== "connecting") this.displaced = status !== "live";
    if (view && view.step !== this.step) {
      this.step = view.step;
      this.told.clear();
      this.streams.forgetFailures();
    }
    this.mutedStep = this.muted ? this.step : null;

    const wanted = this.wanted().filter(({ device }) => !this.cannotRecord(device));
    const inUse = wanted.filter(({ preview }) => !preview).map(({ device }) => device);
    for (const [device, use] of this.uses) {
      if (!inUse.includes(device) || !this.mayGoOn(device, use)) this.stopUse(device);
    }
    this.streams.keepOnly(new Set(wanted.map(({ device }) => SOURCE[device])));
    const isPaused = this.link.pause !== null;
    this.enable("microphone", !this.muted && !isPaused);
    this.enable("camera", !isPaused);
    for (const device of inUse) this.ensureUse(device);
    this.tellServer();
    this.onChange();
  }

  /** Every use shares a source's track, so the call, the recognizer and a recording all get silence or black. */
  private enable(source: Source, enabled: boolean): void {
    for (const track of this.streams.get(source).stream?.getTracks() ?? []) track.enabled = enabled;
  }

  private wanted(): Wanted[] {
    const { view } = this.link;
    const isLeaving = this.link.pending("withdraw").length + this.link.pending("lack_device").length > 0;
    if (!view || !this.allowed || this.displaced || isLeaving) return [];
    const { screen } = view;
    const preview = screen.type === "devices";
    const listed = preview
      ? screen.devices.filter((device) => this.agrees(device))
      : view.capture.filter(({ device, required }) => required || !this.isTurnedOff(device));
    return listed.flatMap(({ device, required }) =>
      isSensor(device) ? [{ device, required, preview }] : [],
    );
  }

  private isTurnedOff(device: Device): boolean {
    return this.choices.get(device)?.yes === false;
  }

  private cannotRecord(device: Sensor): boolean {
    return isRecording(device) && obstacle(SOURCE[device]) === null && !canRecord(device);
  }

  /** Session time stands still while the link is down, which would spoil a take's or a chunk's timing. */
  private mayGoOn(device: Sensor, use: Use): boolean {
    if (use.stream !== this.streams.get(SOURCE[device]).stream) return false;
    if (device === "camera" && use.outcome !== "processing") return true;
    return use.step === this.step && this.link.status === "live";
  }

  private ensureUse(device: Sensor): void {
    const { stream } = this.streams.get(SOURCE[device]);
    if (!stream || this.uses.has(device) || this.link.status !== "live") return;
    const use: Use = { stream, step: this.step, outcome: null, stop: () => {} };
    this.uses.set(device, use);
    use.stop = startUse(device, stream, this.link, this.step, (outcome) => {
      if (use.outcome === outcome) return;
      use.outcome = outcome;
      // It may be told before `startUse` returns.
      queueMicrotask(() => this.follow());
    });
  }

  private stopUse(device: Sensor): void {
    const use = this.uses.get(device);
    this.uses.delete(device);
    use?.stop();
  }

  private tellServer(): void {
    const isNews = (device: Sensor, state: DeviceState): boolean =>
      this.told.get(device) !== state && Boolean(this.told.set(device, state));

    for (const { device, trouble, preview } of this.all) {
      const state = this.stateToReport(device, trouble);
      if (preview || state === null || !isNews(device, state)) continue;
      this.link.report(this.step, { type: "capture", device, state });
    }
    for (const { device, required } of this.link.view?.capture ?? []) {
      if (required || !isSensor(device) || !this.isTurnedOff(device)) continue;
      const onItsWay = this.link.pending("device").some((action) => action.device === device);
      if (isNews(device, "declined") && !onItsWay) {
        this.link.send(this.step, { type: "device", device, state: "declined" });
      }
    }
  }

  private stateToReport(device: Sensor, trouble: Trouble | null): DeviceState | null {
    if (trouble) return stateOf(trouble);
    return this.uses.get(device)?.outcome === "working" ? "working" : null;
  }
}
