import type { JSX } from "preact";
import { strings } from "../../strings";
import type { TurnedAway } from "../../wire";
import { ExitCard } from "../end/ExitCard";
import { Message } from "../Message";
import { Prose } from "../Pages";

/** Why the link began no session. */
export function Rebuffed({ rebuff, html, exit }: TurnedAway): JSX.Element {
  const { title, text } = strings.recruitment.rebuffs[rebuff];
  if (html === null && exit === null) return <Message title={title} text={text} />;
  return (
    <main class="sheet">
      {html === null ? (
        <div class="prose">
          <h1>{title}</h1>
          <p>{text}</p>
        </div>
      ) : (
        <Prose html={html} />
      )}
      {exit && <ExitCard exit={exit} />}
    </main>
  );
}
