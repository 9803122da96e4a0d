import type { JSX } from "preact";
import { linksAreLocal } from "./addresses";

export function LocalWarning(): JSX.Element | null {
  return linksAreLocal() ? (
    <p class="caution">
      No phone or other computer can reach <code>{location.hostname}</code>. For links that they can open,
      open the console at the server's public address.
    </p>
  ) : null;
}
