// The way into the study, for its kind of recruitment.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Links } from "../../wire";
import { Copyable } from "../Copyable";
import { options, Select } from "../stage/controls";
import { languageLabel } from "../stage/names";
import { kioskAddress, participantLink } from "./addresses";
import { Invitations } from "./Invitations";
import { LocalWarning } from "./LocalWarning";
import { QrCode } from "./QrCode";
import { Section } from "./Section";
import type { StudyState } from "./wire";

const WAYS: Record<Links, { title: string; advice: string }> = {
  open: { title: "Link for participants", advice: "Anyone who has this link can take part." },
  prolific: {
    title: "Link for Prolific",
    advice: "Paste it as the study's URL. Prolific fills in each person's ids.",
  },
  sona: { title: "Link for SONA", advice: "Paste it as the study's URL. SONA fills in each survey code." },
  mturk: {
    title: "Link for MTurk",
    advice: "Your task's page must add the worker's and the assignment's ids to it.",
  },
  single_use: {
    title: "Single-use links",
    advice: "Each link lets one person in, and resumes their session.",
  },
  kiosk: {
    title: "Kiosk",
    advice: "This study has no link. An experimenter seats each participant by an id.",
  },
};
const OPEN_WITH_ID = "Put each person's id at the end of this link.";

export function Recruiting({ name, state }: { name: string; state: StudyState }): JSX.Element {
  const { links, link_query, languages } = state;
  const [chosen, setChosen] = useState("");
  const language = languages.includes(chosen) ? chosen : "";
  const link = participantLink(name, link_query, language);
  const { title, advice } = WAYS[links];
  const isPlain = links === "open" && link_query === "";

  if (links === "kiosk") {
    return (
      <Section title={title}>
        <p class="hint">{advice}</p>
        <a class="button primary" href={kioskAddress(name)}>
          Open the kiosk
        </a>
      </Section>
    );
  }
  return (
    <Section title={title} aside={<a href={kioskAddress(name)}>Seat someone in the lab</a>}>
      <div class="recruiting">
        <div class="stack">
          <p class="hint">{links === "open" && !isPlain ? OPEN_WITH_ID : advice}</p>
          {languages.length > 1 && (
            <Select label="Language of the link" value={language} onChange={setChosen}>
              {options(["", ...languages], (tag) => (tag ? languageLabel(tag) : "The participant chooses"))}
            </Select>
          )}
          {links === "single_use" ? (
            <Invitations study={name} start={link} />
          ) : (
            <Copyable what="the link" text={link} />
          )}
          <LocalWarning />
        </div>
        {isPlain && <QrCode link={link} fileName={[name, language, "qr"].filter(Boolean).join("-")} />}
      </div>
    </Section>
  );
}
