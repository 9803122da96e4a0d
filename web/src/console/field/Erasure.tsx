import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api";
import { Dialog } from "../Dialog";
import type { StoredSession } from "../replay/wire";
import { options } from "../stage/controls";
import { nameOf } from "./words";

const GROUP_GOES =
  "the group's shared log goes too, with everyone's talk and play in it. The others keep what they did alone, and are excluded from the report.";

interface Props {
  session: StoredSession;
  /** A list does not know. */
  wasInGroup?: boolean;
  /** The class of its button. */
  look: string;
  onErased(news: string): void;
}

export function Erasure({ session, wasInGroup, look, onErased }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { id, members, member_names, group_size } = session;
  const [name, isGroup] = [nameOf(session), group_size !== null];

  async function erase(form: FormData): Promise<void> {
    const { sessions, caveat } = await api.erase(isGroup ? String(form.get("member")) : id);
    onErased(`Erased ${sessions.join(" and their group, ")}. ${caveat ?? ""}`);
  }

  return (
    <>
      <button class={look} onClick={() => setAsking(true)}>
        Erase…<span class="unseen"> {name}</span>
      </button>
      {asking && (
        <Dialog
          title={isGroup ? "Erase a member of this group?" : `Erase ${name}?`}
          deed={{ label: "Erase for good", isGrave: true, act: erase }}
          onClose={() => setAsking(false)}
        >
          {isGroup && (
            <label class="field">
              A group is erased through one of its people
              <select name="member" required>
                {options(
                  ["", ...members],
                  (member) => member_names[members.indexOf(member)] ?? "Choose whom to erase",
                )}
              </select>
            </label>
          )}
          <p>
            This removes their answers, moves, transcripts, recordings and external id. Only the session's
            code, study and starting time stay. <b>It cannot be undone.</b>
          </p>
          {(isGroup || wasInGroup !== false) && (
            <p class={isGroup || wasInGroup ? "caution" : undefined}>
              {isGroup || wasInGroup ? "Since" : "If"} they played in a group, {GROUP_GOES}
            </p>
          )}
          <p class="hint">Earlier exports and backups are yours to delete.</p>
        </Dialog>
      )}
    </>
  );
}
