// What lies under the header. It is drawn from the view and the link's clock alone.

import type { JSX } from "preact";
import type { Senses } from "../senses/senses";
import { strings } from "../strings";
import type { Screen } from "../wire";
import { DeviceCheck } from "./devices/DeviceCheck";
import { End } from "./end/End";
import { Lineup } from "./lineup/Lineup";
import type { StepLink } from "./link/link";
import { Lobby } from "./Lobby";
import { Waiting } from "./Message";
import { Outside } from "./outside/Outside";
import { Consent, Page } from "./Pages";
import { Questionnaire } from "./questionnaire/Questionnaire";
import { Round } from "./round/Round";
import { Scene } from "./scene/Scene";
import { Survival } from "./survival/Survival";

interface Props {
  screen: Screen;
  link: StepLink;
  senses: Senses;
}

export function ScreenContent({ screen, link, senses }: Props): JSX.Element {
  const microphone = senses.all.find(({ device }) => device === "microphone");
  switch (screen.type) {
    case "waiting":
      return <Waiting note={strings.beginsShortly} />;
    case "consent":
      return <Consent html={screen.html} link={link} />;
    case "page":
      return <Page html={screen.html} link={link} />;
    case "questionnaire":
      return (
        <Questionnaire
          title={screen.title}
          intro={screen.intro}
          items={screen.items}
          portrait={screen.portrait}
          link={link}
        />
      );
    case "devices":
      return (
        <DeviceCheck
          intro={screen.intro}
          devices={screen.devices}
          word={screen.word}
          link={link}
          senses={senses}
        />
      );
    case "round":
      return <Round round={screen} link={link} microphone={microphone} />;
    case "scene":
      return <Scene scene={screen} link={link} microphone={microphone} />;
    case "survival":
      return <Survival game={screen} link={link} senses={senses} />;
    case "outside":
      return <Outside game={screen} link={link} senses={senses} />;
    case "lobby":
      return <Lobby since={screen.since} until={screen.until} size={screen.size} link={link} />;
    case "lineup":
      return <Lineup lineup={screen} link={link} />;
    case "end":
      return <End {...screen} />;
  }
}
