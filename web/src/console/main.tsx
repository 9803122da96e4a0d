import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "@fontsource-variable/noto-sans-kr/wght.css";
import "../participant/styles/base.css";
import "./styles/console.css";
import { type JSX, render } from "preact";
import { WizardPage } from "../wizard/WizardPage";
import { api, LOGGED_OUT, messageOf } from "./api";
import { Frame } from "./Frame";
import { Home } from "./Home";
import { LoginPage } from "./LoginPage";
import { MannerismsPage } from "./mannerisms/MannerismsPage";
import { PlayerPage } from "./replay/PlayerPage";
import { SessionsPage } from "./replay/SessionsPage";
import { StagePage } from "./stage/StagePage";

function show(page: JSX.Element): void {
  const root = document.getElementById("app");
  if (root) render(page, root);
}

async function page(): Promise<JSX.Element> {
  const session = /^\/console\/sessions\/([^/]+)/.exec(location.pathname)?.[1];
  if (session) return <PlayerPage programme={await api.programme(decodeURIComponent(session))} />;
  if (location.pathname.endsWith("/sessions"))
    return <SessionsPage first={await api.sessions(new URLSearchParams(location.search))} />;
  if (location.pathname.endsWith("/mannerisms")) return <MannerismsPage files={await api.mannerisms()} />;
  if (location.pathname.endsWith("/stage")) return <StagePage repertoire={await api.repertoire()} />;
  if (location.pathname.endsWith("/wizard")) return <WizardPage studies={await api.studies()} />;
  const [studies, { key }] = await Promise.all([api.studies(), api.key()]);
  return <Home studies={studies} programKey={key} />;
}

/** Uses the terminal's link, if the page was opened by it. Gives what was wrong with it. */
async function enterByLink(): Promise<string | null> {
  const link = new URLSearchParams(location.hash.slice(1)).get("enter");
  if (link === null) return null;
  history.replaceState(null, "", location.pathname);
  return api.logIn({ link }).then(() => null, messageOf);
}

let loggedOut = false;
let linkFault: string | null = null;

async function open(): Promise<void> {
  loggedOut = false;
  linkFault = await enterByLink();
  const content = await page().catch((error: unknown) => (
    <main class="sheet">
      <h1>The console did not open</h1>
      <p class="lead">{messageOf(error)}</p>
    </main>
  ));
  linkFault = null;
  if (!loggedOut) show(<Frame>{content}</Frame>);
}

addEventListener(LOGGED_OUT, () => {
  if (!loggedOut) show(<LoginPage key={linkFault} firstFault={linkFault} onLoggedIn={open} />);
  loggedOut = true;
});
// Pasting the link into a tab that shows the console loads no new page.
addEventListener("hashchange", open);
void open();
