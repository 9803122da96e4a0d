import type { JSX } from "preact";
import { strings } from "../../strings";
import type { Display } from "../../wire";
import { Confirm } from "../Confirm";
import { Message } from "../Message";
import { isFastEnough, isLargeEnough } from "./display";

interface Props {
  found: Display;
  least: Display;
  /** They have a session already, which waits for a better screen and cannot be given up from here. */
  hasBegun: boolean;
  onCheckAgain(): void;
  onGiveUp(): void;
}

/** What the study needs of a screen, beside what this one has. */
export function Shortfall({ found, least, hasBegun, onCheckAgain, onGiveUp }: Props): JSX.Element {
  const words = strings.recruitment.screen;
  const [isSmall, isSlow] = [!isLargeEnough(found, least), !isFastEnough(found, least)];
  const rows = [
    { name: words.width, key: "width", unit: words.pixels },
    { name: words.height, key: "height", unit: words.pixels },
    { name: words.speed, key: "frame_rate", unit: words.frames },
  ] as const;
  return (
    <Message
      title={isSmall ? words.tooSmall : words.tooSlow}
      text={hasBegun ? strings.recruitment.rebuffs.display.text : words.notBegun}
      action={words.checkAgain}
      onAction={onCheckAgain}
      otherwise={!hasBegun && <Confirm look="button" {...words.giveUp} onConfirm={onGiveUp} />}
    >
      <div class="card shortfall">
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{words.needed}</th>
              <th scope="col">{words.found}</th>
            </tr>
          </thead>
          <tbody>
            {rows
              .filter(({ key }) => found[key] < least[key])
              .map(({ name, key, unit }) => (
                <tr key={key}>
                  <th scope="row">
                    {name} <small>{unit}</small>
                  </th>
                  <td>{least[key]}</td>
                  <td class="fault">{found[key]}</td>
                </tr>
              ))}
          </tbody>
        </table>
        {isSmall && <p>{words.enlarge}</p>}
        {isSlow && <p>{words.quicken}</p>}
      </div>
    </Message>
  );
}
