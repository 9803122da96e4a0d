// The agent's picture, and the loop that draws it.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Stage } from "../../body/stage";
import { strings } from "../../strings";
import type { AgentView, Timeline } from "../../wire";
import type { StepLink } from "../link/link";

/** A frame that takes longer than this is starving the page. */
const SLOW_FRAME_MS = 40;
const LONGEST_REST_MS = 300;

export function preloadBody(): void {
  // A failure is reported by the round that needs the body.
  import("../../body/stage").catch(() => {});
}

function direction(from: Element, to: Element): { x: number; y: number } {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const x = b.x + b.width / 2 - (a.x + a.width / 2);
  const y = b.y + b.height / 2 - (a.y + a.height / 2);
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** Draws every frame, but rests after a slow one for as long as it took. Returns how to stop. */
function animate(draw: () => void): () => void {
  let drawnAt: number | null = null;
  let restUntil = 0;
  let request = requestAnimationFrame(function frame() {
    request = requestAnimationFrame(frame);
    const now = performance.now();
    // The cost of software WebGL falls after the draw call, so it shows only in when the next frame comes.
    const cost = drawnAt === null ? 0 : now - drawnAt;
    if (cost > SLOW_FRAME_MS) restUntil = now + Math.min(cost, LONGEST_REST_MS);
    drawnAt = now < restUntil ? null : now;
    if (drawnAt !== null) draw();
  });
  return () => cancelAnimationFrame(request);
}

interface Props {
  agent: AgentView;
  character: string;
  timelines(): Timeline[];
  board: RefObject<HTMLElement | null>;
  link: StepLink;
}

export function Body({ agent, character, timelines, board, link }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<"loading" | "drawn" | "failed">("loading");
  const { name, seed, blinks, idle } = agent;

  useLayoutEffect(() => {
    let stage: Stage | undefined;
    let stop: (() => void) | undefined;
    let mounted = true;

    function fail(error: unknown): void {
      stop?.();
      if (!mounted) return;
      console.error(error);
      setState("failed");
      link.report({ type: "body_failed" });
    }

    function draw(): void {
      if (!canvas.current || !board.current) return;
      try {
        stage?.draw(timelines(), link.clock.now(), direction(canvas.current, board.current));
        setState("drawn");
      } catch (error) {
        fail(error);
      }
    }

    import("../../body/stage")
      .then(({ createStage }) => {
        if (!mounted || !canvas.current) return;
        stage = createStage(canvas.current, { character, seed, blinks, idle });
        stop = animate(draw);
      })
      .catch(fail);
    return () => {
      mounted = false;
      stop?.();
      stage?.dispose();
    };
  }, [character, seed, blinks, idle]);

  return (
    <div class="body" data-state={state}>
      {state === "failed" ? (
        <p role="alert">{strings.round.bodyFailed(name)}</p>
      ) : (
        <canvas ref={canvas} role="img" aria-label={name} />
      )}
    </div>
  );
}
