import type { JSX } from "preact";
import type { GameView } from "../wire";
import { Checkers } from "./checkers/Checkers";
import type { GameProps } from "./props";
import { Rummy } from "./rummy/Rummy";
import { Scripted } from "./scripted/Scripted";

export function GameArea({ view, ...round }: GameProps<GameView>): JSX.Element {
  switch (view.game) {
    case "rummy":
      return <Rummy view={view} {...round} />;
    case "checkers":
      return <Checkers view={view} {...round} />;
    case "scripted":
      return <Scripted view={view} {...round} />;
  }
}
