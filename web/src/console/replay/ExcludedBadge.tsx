import type { JSX } from "preact";
import type { StoredSession } from "./wire";

/** Left out where the status says so already. */
export function ExcludedBadge({ session }: { session: StoredSession }): JSX.Element | null {
  return session.exclusion !== null && session.status !== "excluded" ? (
    <span class="badge" data-tone="red">
      Excluded
    </span>
  ) : null;
}
