// Warmth and competence, with the four extremes a click away.

import type { JSX } from "preact";
import type { Personality } from "../../wire";
import { Pills } from "./Pills";
import { Slider } from "./Slider";

const CORNERS: Record<string, Personality> = {
  "Warm, competent": { warmth: 1, competence: 1 },
  "Warm, incompetent": { warmth: 1, competence: 0 },
  "Cold, competent": { warmth: 0, competence: 1 },
  "Cold, incompetent": { warmth: 0, competence: 0 },
};

interface Props {
  personality: Personality;
  onChange(personality: Personality): void;
}

export function Traits({ personality, onChange }: Props): JSX.Element {
  const { warmth, competence } = personality;
  const corner = Object.entries(CORNERS).find(
    ([, own]) => own.warmth === warmth && own.competence === competence,
  );
  const share = { limits: [0, 1], range: [0, 1], step: 0.05 } as const;
  return (
    <>
      <div class="sliders">
        <Slider
          label="Warmth"
          {...share}
          value={warmth}
          onChange={(warmth) => onChange({ warmth, competence })}
        />
        <Slider
          label="Competence"
          {...share}
          value={competence}
          onChange={(competence) => onChange({ warmth, competence })}
        />
      </div>
      <Pills
        label="Extreme personalities"
        look="chips corners"
        options={Object.keys(CORNERS)}
        value={corner?.[0] ?? null}
        onPick={(name) => onChange(CORNERS[name] ?? personality)}
      />
    </>
  );
}
