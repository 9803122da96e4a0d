// What a step shows when a device that it lists is not working.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Senses } from "../../senses/senses";
import { type Sensor, SOURCE } from "../../senses/sources";
import type { Trouble } from "../../senses/trouble";
import { strings } from "../../strings";
import { Leave } from "../Header";
import { useModal } from "../useModal";
import { Row } from "./Indicator";
import { explain, Retry } from "./notes";

interface Props {
  device: Sensor;
  trouble: Trouble;
  senses: Senses;
}

function Cover({ onLeave, ...props }: Props & { onLeave(): void }): JSX.Element {
  const modal = useModal();
  const { cause, remedy } = explain(props.device, props.trouble);
  // The indicator cannot be reached from here, and what is optional must still be easy to stop.
  const optional = props.senses.all.filter(({ required, stream }) => !required && stream);
  useLayoutEffect(() => modal.ref.current?.focus(), [props.trouble]);

  return (
    <dialog
      {...modal}
      class="card sensing"
      role="alertdialog"
      aria-labelledby="cover-title"
      aria-describedby="cover-text"
    >
      <h2 id="cover-title">{cause}</h2>
      <p id="cover-text">
        {strings.devices.interruption.needed} {remedy}
      </p>
      {optional.length > 0 && (
        <ul>
          {optional.map(({ device }) => (
            <Row key={device} device={device} senses={props.senses} />
          ))}
        </ul>
      )}
      <div class="actions apart">
        <Retry {...props} />
        <Leave onLeave={onLeave} />
      </div>
    </dialog>
  );
}

function Notice({ onDismiss, ...props }: Props & { onDismiss(): void }): JSX.Element {
  const { cause, remedy } = explain(props.device, props.trouble);
  return (
    <aside class="card interruption" aria-labelledby="interruption-title">
      <div role="alert">
        <h2 id="interruption-title">{cause}</h2>
        <p>
          {remedy} {strings.devices.mayGoOn}
        </p>
      </div>
      <div class="actions equal">
        <Retry {...props} />
        <button class="button" onClick={onDismiss}>
          {strings.devices.interruption.dismiss}
        </button>
      </div>
    </aside>
  );
}

interface InterruptionProps {
  senses: Senses;
  isPaused: boolean;
  onLeave(): void;
}

export function Interruption({ senses, isPaused, onLeave }: InterruptionProps): JSX.Element | null {
  const troubled = senses.all.flatMap(({ trouble, preview, ...rest }) =>
    trouble && !preview ? [{ ...rest, trouble, name: `${SOURCE[rest.device]}:${trouble}` }] : [],
  );
  const [dismissed, setDismissed] = useState<string[]>([]);
  // Trouble that comes back is news again.
  const standing = dismissed.filter((name) => troubled.some((other) => other.name === name));
  if (standing.length < dismissed.length) setDismissed(standing);

  if (isPaused) return null;
  const needed = troubled.find(({ required }) => required);
  if (needed)
    return <Cover device={needed.device} trouble={needed.trouble} senses={senses} onLeave={onLeave} />;
  const news = troubled.find(({ name }) => !standing.includes(name));
  if (!news) return null;
  const onDismiss = (): void => setDismissed([...standing, news.name]);
  return <Notice device={news.device} trouble={news.trouble} senses={senses} onDismiss={onDismiss} />;
}
