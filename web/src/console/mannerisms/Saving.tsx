import type { JSX } from "preact";
import { download } from "../stage/download";
import type { Drafting } from "./drafting";

const TAKES_EFFECT =
  "It takes effect for new sessions at the next start of tablemate serve, or when you publish edits on the study's page. Sessions that have begun keep their rules.";

function troubleOf({ trouble, outcome, hasErrors, name }: Drafting): string | null {
  if (trouble !== null) return trouble;
  if (outcome?.type === "conflict")
    return `Not saved: ${name.file} has changed on disk since it was opened here. Download your version to keep it, then reload the file.`;
  if (outcome?.type === "faulty") return "Not saved: the study would not run with the errors above.";
  return hasErrors ? "The preview keeps to the last rules that had no error." : null;
}

function statusOf(
  { isSaving, isUnsaved, isServed, outcome, exists, name }: Drafting,
  canSave: boolean,
): string {
  if (!canSave)
    return "The demo's studies have no folder. Download the file, and put it in a study of your own.";
  if (isSaving) return "Checking the whole study…";
  if (isUnsaved) return "You have unsaved edits. Saving them will not affect sessions that have begun.";
  if (outcome?.type === "saved") return isServed ? "Saved." : `Saved. ${TAKES_EFFECT}`;
  if (!isServed) return `The file is newer than what participants get. ${TAKES_EFFECT}`;
  return exists
    ? "Participants get these rules."
    : `These are the built-in rules. Saving makes ${name.file}.`;
}

export function Saving({ drafting, canSave }: { drafting: Drafting; canSave: boolean }): JSX.Element {
  const { name, isUnsaved, outcome } = drafting;
  const trouble = troubleOf(drafting);
  const keep = (text: string): void =>
    download(new Blob([text], { type: "application/toml" }), name.file.replace(/.*\//, ""));

  function reload(): void {
    if (!isUnsaved || confirm(`Discard your unsaved edits to ${name.file}?`)) void drafting.reopen();
  }

  return (
    <>
      <p role="status" class={trouble === null ? "hint" : "fault"}>
        {trouble ?? statusOf(drafting, canSave)}
      </p>
      <div class="row">
        {canSave && (
          <button class="button primary small" onClick={() => drafting.save()}>
            Save to the study folder
          </button>
        )}
        <button
          class={`button small ${canSave ? "" : "primary"}`}
          onClick={() => drafting.handOver(keep, !canSave)}
        >
          Download
        </button>
        {(isUnsaved || outcome?.type === "conflict") && (
          <button class="quiet" onClick={reload}>
            {outcome?.type === "conflict" ? "Reload the file" : "Discard edits"}
          </button>
        )}
      </div>
    </>
  );
}
