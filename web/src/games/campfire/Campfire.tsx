// The game, which fills its parent. Its code is fetched only by pages that show it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { strings } from "../../strings";
import type { CampfireProps } from "./props";

export function Campfire({ onLoad, ...props }: CampfireProps & { onLoad?(): void }): JSX.Element | null {
  const [code, setCode] = useState<typeof import("./Game") | "failed" | null>(null);
  useLayoutEffect(() => {
    import("./Game").then(
      (loaded) => {
        setCode(loaded);
        onLoad?.();
      },
      () => setCode("failed"),
    );
  }, []);

  if (code !== "failed") return code && <code.Game {...props} />;
  // A browser remembers that a module could not be fetched, until the page is loaded again.
  return (
    <div class="card" role="alert">
      <p>{strings.unreachable}</p>
      <button class="button" onClick={() => location.reload()}>
        {strings.tryAgain}
      </button>
    </div>
  );
}
