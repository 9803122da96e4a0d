import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadAndWatchFace } from "../../senses/lazyFace";
import { strings } from "../../strings";
import { Help, Success } from "./notes";
import { type TrialProps, useOverdue } from "./trial";

/** A blink or a slow frame is not a face that has left. */
const SAMPLES_UNTIL_LOST = 4;

function Mirror({ stream, onPicture }: { stream: MediaStream; onPicture?(): void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (!video.current) return;
    video.current.srcObject = stream;
    // `autoplay` would wait for the picture to be scrolled into sight.
    video.current.play().catch(() => {});
  }, [stream]);
  return (
    <div class="mirror" role="img" aria-label={strings.devices.camera.preview}>
      <video ref={video} autoplay muted playsInline disablePictureInPicture onLoadedData={onPicture} />
    </div>
  );
}

/** For a recording or a call, any picture will do. */
export function PictureTrial({ stream, works, onResult, onFailure }: TrialProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const blank = useOverdue(!shown);
  useLayoutEffect(() => {
    if (shown) onResult("working");
    else if (blank) onFailure(new Error("The camera gives no picture."));
  }, [shown, blank]);
  return (
    <div class="camera">
      <Mirror stream={stream} onPicture={() => setShown(true)} />
      {works ? <Success>{strings.devices.camera.works}</Success> : <p>{strings.devices.starting}</p>}
    </div>
  );
}

export function FaceTrial({ stream, works, onResult, onFailure }: TrialProps): JSX.Element {
  const words = strings.devices.camera;
  const [ready, setReady] = useState(false);
  const [found, setFound] = useState(false);
  const overdue = useOverdue(ready && !found);

  useEffect(() => {
    let misses = SAMPLES_UNTIL_LOST;
    return loadAndWatchFace(stream, {
      now: () => performance.now(),
      onSample({ frames }) {
        misses = frames.some(({ face }) => face !== null) ? 0 : misses + 1;
        setFound(misses < SAMPLES_UNTIL_LOST);
      },
      onHead: () => {},
      onReady: () => setReady(true),
      onFailure,
    });
  }, [stream]);

  useLayoutEffect(() => {
    if (found) onResult("working");
  }, [found]);

  let status = <p class="prompt">{ready ? words.looking : strings.devices.starting}</p>;
  if (found) status = <Success>{words.found}</Success>;
  else if (works) status = <Success>{words.works}</Success>;
  else if (overdue) {
    status = (
      <Help cause={words.notFound} remedy={words.remedy}>
        <button class="button" onClick={() => onResult("working")}>
          {words.anyway}
        </button>
      </Help>
    );
  }
  return (
    <div class="camera">
      <Mirror stream={stream} />
      {status}
    </div>
  );
}
