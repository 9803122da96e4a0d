import type { Period, Signal } from "../wire";
import type { ScreenKind } from "./wire";

export const SCREENS: Record<ScreenKind, string> = {
  waiting: "Waiting",
  consent: "Reading the consent form",
  page: "Reading a page",
  questionnaire: "Answering a questionnaire",
  devices: "Checking their devices",
  round: "Playing a game",
  scene: "In a scene",
  survival: "Playing a real-time game",
  outside: "Playing a game in another window",
  lobby: "Waiting for other players",
  lineup: "Looking at portraits",
  end: "Reading the debriefing",
};

export const PERIODS: Record<Period, string> = {
  waiting: "About to begin",
  presenting: "Presenting",
  interrupted: "Interrupted",
  questions: "Taking questions",
  closing: "Closing",
  over: "Over",
};

export const SIGNALS: Record<Signal, string> = {
  nod: "nods",
  shake: "shakes their head",
  interrupt: "interrupts",
};

const PROMISES = new Map([
  ["wood", "get wood"],
  ["stone", "get stone"],
  ["grass", "get grass"],
  ["food", "find food"],
  ["fire", "make a fire"],
  ["build", "build something"],
  ["camp", "go to the camp"],
  ["follow", "follow the participant"],
  ["come", "come over"],
  ["stay", "stay where it is"],
  ["help", "help the participant"],
  ["free", "do as it likes"],
]);

/** A study can name promises of its own, which are shown as it names them. */
export const promiseInWords = (name: string): string => PROMISES.get(name) ?? name.replaceAll("_", " ");
