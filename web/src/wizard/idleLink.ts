import type { SessionClock } from "../participant/link/clock";
import type { StepLink } from "../participant/link/link";

const nothing = (): void => {};

/** Lets the participant's own components run on the wizard's page. Nothing that they send goes anywhere. */
export function idleLink(step: number, clock: SessionClock): StepLink {
  return {
    id: `mirror:${step}`,
    clock,
    lastWords: new Set(),
    frames: new Set(),
    latestFrame: () => null,
    calls: new Set(),
    call: nothing,
    pending: () => [],
    refusal: null,
    send: nothing,
    report: nothing,
  };
}
