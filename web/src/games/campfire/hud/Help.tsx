import type { JSX } from "preact";
import { strings } from "../../../strings";
import { Panel } from "./parts";

interface Props {
  chats: boolean;
  byTouch: boolean;
  onClose(): void;
}

export function Help({ chats, byTouch, onClose }: Props): JSX.Element {
  const { title, keys, chatKey, mouse, touch, advice } = strings.campfire.help;
  const rows = byTouch ? touch : [...keys, ...(chats ? [chatKey] : []), ...mouse];
  return (
    <Panel title={title} kind="cf-help" onClose={onClose}>
      <dl>
        {rows.map(([control, effect]) => (
          <div key={control}>
            <dt>{control}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <ul>
        {advice.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Panel>
  );
}
