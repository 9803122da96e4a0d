// The part of the frame strips that runs in the browser.

import type { StageOptions } from "../src/body/stage";
import { openStudio } from "../src/console/stage/video/studio";
import type { Millis, Timeline } from "../src/wire";
import { blankSheet } from "./paper";

interface Request {
  options: StageOptions;
  rows: { label: string; timelines: Timeline[]; times: Millis[] }[];
  size: number;
}

const ASPECT = 1.1;
const LABEL_HEIGHT = 30;
/** Frames are drawn larger and scaled down, since a face's lines are thinner than a pixel. */
const OVERSAMPLING = 2;

/** Returns a PNG as a data URL. */
export async function drawStrips({ options, rows, size: width }: Request): Promise<string> {
  const height = Math.round(width * ASPECT);
  const pen = blankSheet(
    width * Math.max(...rows.map(({ times }) => times.length)),
    rows.length * (height + LABEL_HEIGHT),
  );

  const studio = await openStudio(options, OVERSAMPLING * width, OVERSAMPLING * height);
  for (const [row, { label, timelines, times }] of rows.entries()) {
    const y = row * (height + LABEL_HEIGHT) + LABEL_HEIGHT;
    pen.fillStyle = "#22302f";
    pen.font = "bold 17px sans-serif";
    pen.fillText(label, 4, y - 7);
    pen.font = "12px sans-serif";
    for (const [column, t] of times.entries()) {
      const x = column * width;
      pen.fillStyle = "#eee9dc";
      pen.fillRect(x + 1, y, width - 2, height);
      pen.drawImage(studio.shoot(timelines, t), x, y, width, height);
      pen.fillStyle = "#52625f";
      pen.fillText(`${(t / 1000).toFixed(1)} s`, x + 6, y + 15);
    }
  }
  studio.close();
  return pen.canvas.toDataURL("image/png");
}
