// Says in the header what is capturing, and opens a panel in which it can be turned off.

import "../styles/capture.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Senses, Sensing } from "../../senses/senses";
import { isRecording, RECORDING_OF, type Sensor, type Source, SOURCE } from "../../senses/sources";
import { strings } from "../../strings";
import { Emblem } from "./DeviceCard";
import { Icon } from "./Icon";
import { explain, Retry } from "./notes";

const records = ({ device, preview, stream, trouble }: Sensing): boolean =>
  isRecording(device) && !preview && stream !== null && trouble === null;

function statusOf(sensing: Sensing | undefined, muted: boolean): string {
  const words = strings.devices.indicator;
  if (!sensing) return words.turnedOff;
  if (sensing.trouble) return explain(sensing.device, sensing.trouble).cause;
  if (!sensing.stream) return strings.devices.starting;
  if (muted) return words.whileMuted;
  return sensing.preview ? words.testing : words.doing[sensing.device];
}

export function Row({ device, senses }: { device: Sensor; senses: Senses }): JSX.Element {
  const words = strings.devices;
  const sensing = senses.all.find((sensing) => sensing.device === device);
  const recording = senses.all.find((other) => other.device === RECORDING_OF[device] && records(other));
  const muted = senses.muted && SOURCE[device] === "microphone";
  const row = useRef<HTMLLIElement>(null);
  return (
    <li ref={row} tabIndex={-1}>
      <Emblem device={device} />
      <div aria-live="polite">
        <b id={`sensing-${device}`}>{words.names[device]}</b>
        <p>
          {statusOf(sensing, muted)}{" "}
          {recording && !muted && words.indicator.stillRecorded(words.names[recording.device])}
        </p>
      </div>
      {sensing?.trouble && <Retry device={device} trouble={sensing.trouble} senses={senses} />}
      {sensing?.required && !sensing.preview ? (
        <span class="need required">{words.required}</span>
      ) : (
        sensing && (
          <button
            class="button"
            aria-describedby={`sensing-${device}`}
            onClick={() => {
              senses.turnOff(device);
              row.current?.focus();
            }}
          >
            {words.indicator.turnOff}
          </button>
        )
      )}
    </li>
  );
}

export function Indicator({ senses }: { senses: Senses }): JSX.Element {
  const words = strings.devices.indicator;
  const dialog = useRef<HTMLDialogElement>(null);
  // A device that is turned off keeps its row until the panel is closed.
  const [listed, setListed] = useState<Sensing[]>([]);
  const { all } = senses;
  const live = [...new Set(all.filter(({ stream }) => stream).map(({ device }): Source => SOURCE[device]))];
  const recording = all.some(records);
  const isMuted = (source: Source): boolean => source === "microphone" && senses.muted;
  const nameOf = (source: Source): string => (isMuted(source) ? words.muted : words.on[source]);
  const summary = [...live.map(nameOf), ...(recording ? [words.recording] : [])];
  const lacks = all.some(({ trouble, preview }) => trouble !== null && !preview);
  const inStep = listed.filter(({ preview }) => !preview);

  function open(): void {
    setListed(all);
    dialog.current?.showModal();
  }

  return (
    <>
      {(live.length > 0 || lacks) && (
        <button
          class={`indicator ${recording ? "recording" : live.length > 0 ? "live" : "idle"}`}
          aria-haspopup="dialog"
          onClick={open}
        >
          <span class="pill">
            {live.map((source) => (
              <span key={source} class="source">
                <Icon name={isMuted(source) ? "muted" : source} />
                <span class="name">{nameOf(source)} </span>
              </span>
            ))}
            {recording && <span class="light">{words.recording}</span>}
            {!recording && live.length > 0 && (
              <span class="brief" aria-hidden="true">
                {words.brief}
              </span>
            )}
            {live.length === 0 && (
              <span class="source">
                <Icon name="warning" />
                {words.off}
              </span>
            )}
          </span>
        </button>
      )}
      <span class="unseen" role="status">
        {summary.join(", ")}
      </span>
      {all.length + listed.length > 0 && (
        <dialog
          ref={dialog}
          class="card sensing"
          aria-labelledby="sensing-title"
          onClose={() => setListed([])}
        >
          <h2 id="sensing-title">{words.title}</h2>
          <ul>
            {listed.map(({ device }) => (
              <Row key={device} device={device} senses={senses} />
            ))}
          </ul>
          {inStep.some(({ required }) => !required) && <p class="aside">{words.forGood}</p>}
          {inStep.some(({ required }) => required) && <p class="aside">{words.toStop}</p>}
          <div class="actions">
            <button class="button primary" onClick={() => dialog.current?.close()}>
              {words.close}
            </button>
          </div>
        </dialog>
      )}
    </>
  );
}
