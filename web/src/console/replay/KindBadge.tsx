import type { JSX } from "preact";
import type { StoredSession } from "./wire";
import { KINDS } from "./words";

export function KindBadge({ kind }: Pick<StoredSession, "kind">): JSX.Element {
  return (
    <span class="badge" data-kind={kind}>
      {KINDS[kind]}
    </span>
  );
}
