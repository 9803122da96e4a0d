// The rules as sliders or as text, with their faults and the means to keep them.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Personality } from "../../wire";
import { CodeField, selectLine } from "../stage/CodeField";
import { Pills } from "../stage/Pills";
import { Faults } from "../Faults";
import { TABS } from "./captions";
import { Dials } from "./Dials";
import type { Drafting } from "./drafting";
import { Saving } from "./Saving";

const TEXT = "The file's text";

interface Props {
  drafting: Drafting;
  personality: Personality;
  canSave: boolean;
}

export function Rules({ drafting, personality, canSave }: Props): JSX.Element {
  const { faults, name } = drafting;
  const [tab, setTab] = useState<string>(TABS[0]);
  const [sought, setSought] = useState<{ line: number } | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (sought && selectLine(field.current, sought.line)), [sought]);

  function showLine(line: number): void {
    setTab(TEXT);
    setSought({ line });
  }

  return (
    <>
      <Pills label="Rules" look="tabs" options={[...TABS, TEXT]} value={tab} onPick={setTab} />
      <p class="hint">
        These numbers are not validated: a model set the built-in ones by eye. Have people rate the
        performances before you rely on them.
      </p>
      {tab === TEXT ? (
        <CodeField
          field={field}
          label={`The text of ${name.file}`}
          text={drafting.text}
          marked={new Set(faults.filter(({ file }) => file === name.file).map(({ line }) => line))}
          onInput={(text) => drafting.type(text)}
        />
      ) : (
        <Dials
          dials={drafting.dials}
          tab={tab}
          personality={personality}
          onTurn={(dial) => drafting.turn(dial)}
        />
      )}
      <section class="card saving" aria-label="Saving">
        {faults.length > 0 && <Faults faults={faults} own={name.file} onLine={showLine} />}
        <Saving drafting={drafting} canSave={canSave} />
      </section>
    </>
  );
}
