// The participant's recordings that cover the player's time.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Millis } from "../../wire";
import { takeAddress } from "../api";
import { Switch } from "../stage/controls";
import type { Projector } from "./projector";
import type { RecordedTake } from "./wire";
import { RECORDINGS } from "./words";

const SYNC_EVERY_MS = 100;
/** In seconds. A running take is allowed more, since each correction is heard. */
const SLACK = { running: 0.25, still: 0.02 };

function keepInStep(media: HTMLMediaElement, wanted: number, runs: boolean): void {
  if (media.readyState === media.HAVE_NOTHING) return;
  const plays = runs && wanted < media.duration;
  const time = Math.max(0, Math.min(wanted, media.duration));
  if (!media.seeking && Math.abs(media.currentTime - time) > (plays ? SLACK.running : SLACK.still))
    media.currentTime = time;
  if (!plays) media.pause();
  // A pause that comes before it has begun rejects this.
  else if (media.paused && !media.ended) media.play().catch(() => {});
}

function Take({ take, projector }: { take: RecordedTake; projector: Projector }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  // The tab's sound is the agent's voice, which would be heard twice.
  const [sounds, setSounds] = useState(take.device === "microphone_recording");
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      const runs = projector.playhead.since !== null;
      if (video.current) keepInStep(video.current, (projector.now() - take.at) / 1000, runs);
    }, SYNC_EVERY_MS);
    return () => clearInterval(timer);
  }, [projector]);

  const name = RECORDINGS[take.device] ?? take.device;
  return (
    <figure data-device={take.device}>
      {failed ? (
        <p class="fault">This take is missing or damaged.</p>
      ) : (
        <video
          ref={video}
          src={takeAddress(projector.programme.session.id, take.seat, take.name)}
          aria-label={name}
          muted={!sounds}
          preload="auto"
          playsInline
          onError={() => setFailed(true)}
        />
      )}
      <figcaption>
        {take.device === "camera_recording" ? (
          name
        ) : (
          <Switch label={`${name} sound`} checked={sounds} onChange={setSounds} />
        )}
      </figcaption>
    </figure>
  );
}

export function Takes({ projector, now }: { projector: Projector; now: Millis }): JSX.Element | null {
  const own = projector.programme.takes.filter(({ seat }) => seat === projector.seat);
  const current = own.filter(({ at, until }) => at <= now && now < until);
  if (own.length === 0) return null;
  return (
    <section class="replay-takes" aria-label="Recordings">
      {current.length === 0 && <p class="hint">Nothing was being recorded at this moment.</p>}
      {current.map((take) => (
        <Take key={`${take.seat}:${take.name}`} take={take} projector={projector} />
      ))}
    </section>
  );
}
