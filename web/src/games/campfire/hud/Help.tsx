import type { JSX } from "preact";
import { strings } from "../../../strings";
import { Panel } from "./parts";

export const usesTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

export function Help({ chats, onClose }: { chats: boolean; onClose(): void }): JSX.Element {
  const { title, keys, chatKey, mouse, touch, advice } = strings.campfire.help;
  const rows = usesTouch() ? touch : [...keys, ...(chats ? [chatKey] : []), ...mouse];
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
