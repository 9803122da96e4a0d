import type { JSX } from "preact";
import type { StoredSession } from "./wire";
import { KINDS } from "./words";

export function KindBadge({ kind }: Pick<StoredSession, "kind">): JSX.Element {
  return (
    <span class="session-kind" data-kind={kind}>
      {KINDS[kind]}
    </span>
  );
}
