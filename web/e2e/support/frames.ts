import type { Page } from "@playwright/test";
import type { Frame, ServerMessage } from "../../src/wire";

/** Gives a way to the latest frame of a real-time game that the page was sent. */
export function watchFrames(page: Page): () => Frame | undefined {
  let latest: Frame | undefined;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload)) as ServerMessage;
      if (message.type === "frame") latest = message.frame;
    }),
  );
  return () => latest;
}
