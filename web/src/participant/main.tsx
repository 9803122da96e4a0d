import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/prose.css";
import { type JSX, render } from "preact";
import { strings } from "../strings";
import { fetchGallery, takeSeat } from "./api";
import { ignoreStrayDoubleClicks } from "./doubleClicks";
import { Gallery } from "./Gallery";
import { Link } from "./link/link";
import { Message, Waiting } from "./Message";
import { unlockSoundOnGestures } from "./round/speakers";
import { tabShelf } from "./storage";
import { Study } from "./Study";

async function open(): Promise<JSX.Element> {
  const study = /^\/s\/([^/]+)/.exec(location.pathname)?.[1];
  if (study === undefined) return <Gallery studies={await fetchGallery()} />;

  const address = `${location.origin.replace(/^http/, "ws")}/ws`;
  const link = new Link(await takeSeat(study), tabShelf, () => new WebSocket(address));
  unlockSoundOnGestures();
  return <Study link={link} />;
}

function show(page: JSX.Element): void {
  const root = document.getElementById("app");
  if (root) render(page, root);
}

ignoreStrayDoubleClicks();
show(
  <main>
    <Waiting />
  </main>,
);
open().then(show, (error: Error) =>
  show(
    <Message
      title={strings.notOpened}
      text={error.message}
      action={strings.tryAgain}
      onAction={() => location.reload()}
    />,
  ),
);
