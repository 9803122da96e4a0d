// The words of the window beside an outside game, in Korean. They are model-written, and no Korean speaker has checked them.

import type { outside as english } from "./outside.en";

export const outside: typeof english = {
  notConnected: "아직 연결되지 않았습니다",
  keepInSight: "게임은 다른 창에서 합니다. 이 창은 게임 옆, 보이는 곳에 열어 두세요.",
  ready: "준비됐습니다",
  awaited: "게임을 기다리고 있습니다",
  yourCode: "참가 코드",
  connected: "연결되었습니다",
  others: "모두 게임에 들어오기를 기다리고 있습니다.",
  playing: (minutes) => `게임 중, ${minutes}분 남음`,
  silent: "게임이 멈췄거나 연결되지 않습니다",
  goesOn: (code) =>
    `게임이 다시 진행되면 연구도 계속됩니다. 계속되지 않으면 게임에 코드를 다시 입력하세요: ${code}`,
};
