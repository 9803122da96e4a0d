import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import icon from "../participant/icon.svg";
import { api, messageOf } from "./api";

const PAGES = {
  "/console": "Studies",
  "/console/sessions": "Sessions",
  "/console/wizard": "Wizard",
  "/console/stage": "Stage",
  "/console/mannerisms": "Mannerisms",
};

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src={icon} alt="" />
      Tablemate
    </span>
  );
}

export function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  const [fault, setFault] = useState<string | null>(null);
  const here = location.pathname
    .split("/")
    .slice(0, 3)
    .join("/")
    .replace(/\/(studies)?$/, "");
  const logOut = (): Promise<void> =>
    api.logOut().then(
      () => location.reload(),
      (error: unknown) => setFault(messageOf(error)),
    );
  return (
    <>
      <header class="bar">
        <Brand />
        <nav aria-label="Console">
          {Object.entries(PAGES).map(([path, title]) => (
            <a key={path} href={path} aria-current={path === here ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <p class="fault" role="alert">
          {fault}
        </p>
        <button class="quiet" onClick={logOut}>
          Log out
        </button>
      </header>
      {children}
    </>
  );
}
