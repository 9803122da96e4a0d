import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../../hooks";
import { type Command, commandOfKey, Presses } from "./commands";

/** Frames would be too few on a slow machine, and a short press would be missed. */
const POLL_MS = 16;

/** A field keeps all its keys, and a control outside the menu those that press it. */
function isForTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input[type=text]")) return true;
  if (target.matches(".transcript") && key.startsWith("Arrow")) return true;
  return ["Enter", " "].includes(key) && target.matches("a, input, button:not(.response, .mood)");
}

/** Gives whether a gamepad is connected. */
export function useCommands(obey: (command: Command) => void): boolean {
  const latest = useLatest(obey);
  const [hasPad, setHasPad] = useState(false);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const command = commandOfKey(event);
      if (!command || event.ctrlKey || event.metaKey || event.altKey || isForTarget(event)) return;
      event.preventDefault();
      if (!event.repeat || command.type === "move") latest(command);
    }
    const presses = new Presses();
    const timer = setInterval(() => {
      // Some browsers have no gamepads without HTTPS.
      const pads = ("getGamepads" in navigator ? navigator.getGamepads() : []).filter((pad) => pad !== null);
      const standard = pads.filter(({ mapping }) => mapping === "standard");
      setHasPad(standard.length > 0);
      presses.read(standard, performance.now()).forEach((command) => latest(command));
    }, POLL_MS);
    addEventListener("keydown", onKey);
    return () => {
      clearInterval(timer);
      removeEventListener("keydown", onKey);
    };
  }, []);
  return hasPad;
}
