import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "@fontsource-variable/noto-sans-kr/wght.css";
import "../participant/styles/base.css";
import "./styles/console.css";
import { type JSX, render } from "preact";
import { WizardPage } from "../wizard/WizardPage";
import { api, LOGGED_OUT, messageOf } from "./api";
import { KioskPage } from "./field/KioskPage";
import { LivePage } from "./field/LivePage";
import { StudyPage } from "./field/StudyPage";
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

async function studyPage(name: string, isKiosk: boolean): Promise<JSX.Element> {
  const kind = new URLSearchParams(location.search).get("kind");
  const [first, studies] = await Promise.all([api.study(name, kind), api.studies()]);
  document.title = `${first.title} · Tablemate console`;
  if (isKiosk) return <KioskPage name={name} first={first} />;
  const hasWizard = studies.some((study) => study.name === name && study.has_wizard);
  return <StudyPage {...{ name, first, hasWizard }} />;
}

async function page(): Promise<JSX.Element> {
  const [section, name, part] = location.pathname.split("/").slice(2).map(decodeURIComponent);
  if (section === "studies" && name) return studyPage(name, part === "kiosk");
  if (section === "sessions" && name && part === "live")
    return <LivePage first={await api.session(name)} studies={await api.studies()} />;
  if (section === "sessions" && name) return <PlayerPage programme={await api.programme(name)} />;
  if (section === "sessions")
    return <SessionsPage first={await api.sessions(new URLSearchParams(location.search))} />;
  if (section === "mannerisms") return <MannerismsPage files={await api.mannerisms()} />;
  if (section === "stage") return <StagePage repertoire={await api.repertoire()} />;
  if (section === "wizard") return <WizardPage studies={await api.studies()} />;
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
// Back can bring up a page that the browser kept from before the kiosk logged out. Asking finds that out.
addEventListener("pageshow", ({ persisted }) => persisted && api.studies().catch(() => {}));
void open();
