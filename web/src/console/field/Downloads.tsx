import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, studyFileAddress } from "../api";
import { Dialog } from "../Dialog";
import { Fault } from "../Fault";
import { download, downloadFrom } from "../stage/download";
import { useTask } from "../useTask";
import { Section } from "./Section";

const RATES = { per_unit: "For each unit that a choice pays", per_win: "For each game won" };

export function Downloads({ name }: { name: string }): JSX.Element {
  const [withIds, setWithIds] = useState(false);
  const [asksRates, setAsksRates] = useState(false);
  const task = useTask();

  async function save(file: string, query: Record<string, string> = {}): Promise<void> {
    const contents = await api.studyFile(name, file, query);
    // Only Prolific's bonus file, which has no header, can be empty.
    if (contents.size === 0) throw new Error("Nobody has earned a bonus at these rates.");
    download(contents, `${name}-${file}`);
  }
  /** By its address, so that the browser writes it straight to disk however large it is. */
  async function saveExport(): Promise<void> {
    const query = { external_ids: String(withIds) };
    const address = studyFileAddress(name, "export.zip", {
      ...query,
      ...(await api.packExport(name, query)),
    });
    downloadFrom(address, `${name}-export${withIds ? "-with-ids" : ""}.zip`);
  }
  const saveBonuses = (form: FormData): Promise<void> =>
    save("bonus.csv", Object.fromEntries(Object.keys(RATES).map((rate) => [rate, String(form.get(rate))])));

  return (
    <Section title="Data">
      <p class="hint">The export has every session of this study, with its recordings and a codebook.</p>
      <label class="option">
        <input
          type="checkbox"
          checked={withIds}
          onChange={(event) => setWithIds(event.currentTarget.checked)}
        />
        Include external ids, which identify people
      </label>
      <div class="row documents">
        <button class="button small primary" aria-disabled={task.busy} onClick={() => task.run(saveExport)}>
          Download the export
        </button>
        <button
          class="button small"
          aria-disabled={task.busy}
          onClick={() => task.run(() => save("report.html"))}
        >
          Report
        </button>
        <button
          class="button small"
          aria-disabled={task.busy}
          onClick={() => task.run(() => save("ethics.md"))}
        >
          Ethics sheet
        </button>
        <button class="button small" onClick={() => setAsksRates(true)}>
          Bonuses…
        </button>
      </div>
      <p class="hint" role="status">
        {task.busy && "Making the file…"}
      </p>
      <Fault text={task.fault} />
      {asksRates && (
        <Dialog
          title="Bonus file"
          deed={{ label: "Download", act: saveBonuses }}
          onClose={() => setAsksRates(false)}
        >
          <p>
            It lists the real participants who completed the study and earned something, by their external
            ids. It does not know whom you have paid already.
          </p>
          {Object.entries(RATES).map(([rate, label]) => (
            <label key={rate} class="field">
              {label}
              <input name={rate} type="number" required min={0} step="any" defaultValue="0" />
            </label>
          ))}
        </Dialog>
      )}
    </Section>
  );
}
