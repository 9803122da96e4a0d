import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/prose.css";
import type { JSX } from "preact";
import { resumeUploads } from "../senses/recording";
import { Senses } from "../senses/senses";
import { loadStrings, setLanguage, strings } from "../strings";
import { findLanguage } from "../strings/tags";
import type { Display } from "../wire";
import { fetchEntrance, fetchGallery, NotAdmitted, Refused } from "./api";
import { checkScreen } from "./arrival/checkScreen";
import { lentSeat } from "./arrival/lentSeat";
import { Rebuffed } from "./arrival/Rebuffed";
import { linkLanguage, resumeSeat, type Seat, startAnew, takeSeat } from "./arrival/seat";
import { Chooser } from "./Chooser";
import { ignoreStrayDoubleClicks } from "./doubleClicks";
import { Gallery } from "./Gallery";
import { Link } from "./link/link";
import { Message, NotOpened, NoWebgl } from "./Message";
import { unlockSoundOnGestures } from "./round/speakers";
import { show, showWaiting } from "./show";
import { tabShelf } from "./storage";
import { Study } from "./Study";

async function waitIn(language: string | null): Promise<void> {
  if (language !== null) await setLanguage(language);
  showWaiting();
}

function hasWebgl(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  // A browser allows only a few contexts at a time.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function chooseLanguage(languages: string[], wanted: string | null): Promise<string> {
  const only = languages.length === 1 ? languages[0] : undefined;
  const settled = wanted === null ? only : findLanguage(wanted, languages);
  if (settled !== undefined) return settled;
  const wordings = [...new Set(await Promise.all(languages.map(loadStrings)))];
  return new Promise((onChoose) => show(<Chooser {...{ languages, wordings, onChoose }} lacking={wanted} />));
}

async function sit({ token, language }: Seat, onStartAnew: (() => void) | null): Promise<JSX.Element> {
  await waitIn(language);
  const address = `${location.origin.replace(/^http/, "ws")}/ws`;
  unlockSoundOnGestures();
  resumeUploads(token);
  const link = new Link(token, tabShelf, () => new WebSocket(address));
  return <Study link={link} senses={new Senses(link, tabShelf)} onStartAnew={onStartAnew} />;
}

async function openStudy(study: string): Promise<JSX.Element> {
  const lent = lentSeat(study);
  if (lent === "gone") return <Message {...strings.recruitment.seatGone} />;
  if (lent) return sit(lent, null);

  await waitIn(linkLanguage());
  const entrance = await fetchEntrance(study);
  const seat = resumeSeat(study, entrance);
  if (seat) return sit(seat, startAnew);

  const language = await chooseLanguage(entrance.languages, linkLanguage());
  await waitIn(language);
  if (entrance.needs_webgl && !hasWebgl()) return <NoWebgl />;
  const join = (display?: Display): Promise<Seat> => takeSeat(study, entrance, language, display);
  return sit(await (entrance.display ? checkScreen(entrance.display, join) : join()), startAnew);
}

async function openGallery(): Promise<JSX.Element> {
  showWaiting();
  return <Gallery studies={await fetchGallery()} />;
}

ignoreStrayDoubleClicks();
const study = /^\/s\/([^/]+)/.exec(location.pathname)?.[1];
(study === undefined ? openGallery() : openStudy(study)).then(show, (error: unknown) => {
  if (error instanceof NotAdmitted) return show(<Rebuffed {...error.answer} />);
  console.error(error);
  show(<NotOpened reason={error instanceof Refused ? error.message : undefined} />);
});
