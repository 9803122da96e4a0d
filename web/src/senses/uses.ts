// What is done with a stream during a step, for each device.

import type { Link } from "../participant/link/link";
import type { Action } from "../wire";
import { loadAndWatchFace } from "./lazyFace";
import { listen } from "./microphone";
import { encode } from "./microphone/chunk";
import { Stamper } from "./microphone/stamper";
import { record } from "./recording";
import { isCall, type Sensor } from "./sources";
import type { Trouble } from "./trouble";

export type Outcome = Trouble | "working";

/** Gives how to stop. Only the camera's use outlasts `step`. */
export function startUse(
  device: Sensor,
  stream: MediaStream,
  link: Link,
  step: number,
  tell: (outcome: Outcome) => void,
): () => void {
  const now = (): number => link.clock.now();
  const onFailure = (error: unknown): void => {
    console.error(error);
    tell("processing");
  };

  if (isCall(device)) {
    // The call takes the stream by itself.
    tell("working");
    return () => {};
  }

  if (device === "microphone") {
    const stamper = new Stamper();
    let losing = false;
    return listen(stream, {
      onChunk(samples, age) {
        tell("working");
        const lost = !link.stream(encode(step, stamper.stamp(now() - age, samples.length), samples));
        // The server cannot log what a backed-up line never brought it.
        if (lost !== losing)
          link.report(step, { type: "capture", device, state: lost ? "failed" : "working" });
        losing = lost;
      },
      onAsleep: () => tell("asleep"),
      onFailure,
    });
  }

  if (device === "camera") {
    const send = (action: Action): void => link.sendOnce(action);
    return loadAndWatchFace(stream, {
      now,
      onSample: (sample) => send({ type: "face", sample }),
      onHead: (gesture, start, end) => send({ type: "head", gesture, start: whole(start), end: whole(end) }),
      onReady: () => tell("working"),
      onFailure,
    });
  }

  return record(stream, {
    token: link.token,
    now,
    onStart(take, media_type, at) {
      link.send(step, { type: "record", take, device, media_type, at: whole(at) });
      tell("working");
    },
    onFailure,
    // Nothing that the participant can do would help, so it is logged and they go on.
    onRefusal: () => link.report(step, { type: "capture", device, state: "failed" }),
  });
}

const whole = (time: number): number => Math.max(0, Math.round(time));
