// A look at what really comes over a participant's call.

import { expect, type Locator, type Page } from "@playwright/test";
import { OFTEN, type Participant } from "./participant";

interface Spied {
  connection?: RTCPeerConnection;
}

/** Notes the page's latest connection, and changes nothing about it. */
export async function watchConnections(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration);
        (window as Spied).connection = this;
      }
    };
  });
}

export function iceServers({ page }: Participant): Promise<RTCIceServer[] | undefined> {
  return page.evaluate(() => (window as Spied).connection?.getConfiguration().iceServers);
}

/** How much sound has come over that connection and been played. */
export function energyHeard({ page }: Participant): Promise<number> {
  return page.evaluate(async () => {
    let energy = 0;
    (await (window as Spied).connection?.getStats())?.forEach((entry: RTCInboundRtpStreamStats) => {
      if (entry.type === "inbound-rtp") energy += entry.totalAudioEnergy ?? 0;
    });
    return energy;
  });
}

export const partnerOf = ({ page }: Participant): Locator => page.locator(".call-tile:not(.own)");

/** Waits until each has been shown new frames of their partner, which a frozen picture would not bring. */
export async function expectPictures(...people: Participant[]): Promise<void> {
  const watch = async (person: Participant): Promise<void> => {
    let last = Infinity;
    async function hasMoved(): Promise<boolean> {
      const before = last;
      last = await partnerOf(person)
        .locator("video")
        .evaluate((video: HTMLVideoElement) => video.getVideoPlaybackQuality().totalVideoFrames);
      return last > before;
    }
    await expect.poll(hasMoved, OFTEN).toBe(true);
  };
  await Promise.all(people.map(watch));
}
