import { useEffect, useState } from "preact/hooks";
import { useRedraw } from "../../hooks";
import { api, messageOf } from "../api";
import type { FileName } from "../wire";
import { Drafting } from "./drafting";

/** Outside any component, so that edits outlast a look at another study, and a login that has run out. */
const drafts = new Map<string, Drafting>();

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
});

const keyOf = ({ study, file }: FileName): string => JSON.stringify([study, file]);

export function hasUnsavedEdits(name: FileName): boolean {
  return drafts.get(keyOf(name))?.isUnsaved ?? false;
}

/** Renders again whenever the draft changes. Until it is open, gives null or why it cannot be. */
export function useDrafting({ study, file }: FileName): Drafting | string | null {
  const key = keyOf({ study, file });
  const [failed, setFailed] = useState<{ key: string; cause: string } | null>(null);
  const redraw = useRedraw();
  const drafting = drafts.get(key);
  if (drafting) drafting.onChange = redraw;

  useEffect(() => {
    if (drafts.has(key)) return;
    api.openMannerisms({ study, file }).then(
      (opened) => {
        if (!drafts.has(key)) drafts.set(key, new Drafting({ study, file }, opened));
        redraw();
      },
      (error: unknown) => setFailed({ key, cause: messageOf(error) }),
    );
  }, [key]);
  return drafting ?? (failed?.key === key ? failed.cause : null);
}
