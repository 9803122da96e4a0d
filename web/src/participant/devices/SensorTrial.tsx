import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Senses, Sensing } from "../../senses/senses";
import { stateOf } from "../../senses/trouble";
import { strings } from "../../strings";
import type { DeviceState } from "../../wire";
import { FaceTrial, PictureTrial } from "./CameraTrial";
import { MicrophoneTrial } from "./MicrophoneTrial";
import { explain, Help, Success, TroubleHelp } from "./notes";
import type { TrialProps } from "./trial";

function TabTrial({ onResult }: TrialProps): JSX.Element {
  useLayoutEffect(() => onResult("working"), []);
  return <Success>{strings.devices.tabReady}</Success>;
}

const TRIALS = {
  microphone: MicrophoneTrial,
  microphone_recording: MicrophoneTrial,
  camera: FaceTrial,
  camera_recording: PictureTrial,
  tab_recording: TabTrial,
  microphone_call: MicrophoneTrial,
  camera_call: PictureTrial,
};

interface Props {
  sensing: Sensing;
  works: boolean;
  senses: Senses;
  onResult(state: DeviceState): void;
}

/** Tries out a device that the participant has said yes to. */
export function SensorTrial({ sensing, works, senses, onResult }: Props): JSX.Element {
  const { device, stream, trouble } = sensing;
  const [broken, setBroken] = useState(false);
  const failure = trouble ? stateOf(trouble) : broken ? "failed" : null;
  useLayoutEffect(() => {
    if (failure) onResult(failure);
  }, [failure]);

  // A reload ends the sharing, and the step that needs it will ask again.
  if (trouble === "unshared" && works) return <Success>{strings.devices.tabReady}</Success>;
  if (trouble) return <TroubleHelp device={device} trouble={trouble} senses={senses} />;
  if (!stream) return <p class="prompt">{strings.devices.starting}</p>;
  if (broken) {
    return (
      <Help {...explain(device, "processing")}>
        <button class="button primary" onClick={() => setBroken(false)}>
          {strings.tryAgain}
        </button>
      </Help>
    );
  }

  function onFailure(error: unknown): void {
    console.error(error);
    setBroken(true);
  }
  const Trial = TRIALS[device];
  return <Trial key={stream.id} stream={stream} works={works} onResult={onResult} onFailure={onFailure} />;
}
