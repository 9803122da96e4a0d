// Model-written, like the rest of the Korean.

import type { call as english } from "./call.en";

export const call: typeof english = {
  title: "통화",
  mute: "음소거",
  unmute: "음소거 해제",
  muted: "음소거됨",
  states: {
    connecting: "연결하는 중…",
    failed: "연결 안 됨",
    absent: "통화 미참여",
    away: "자리 비움",
  },
  failed: "통화가 연결되지 않고 있습니다. 계속 다시 시도하는 동안 게임은 그대로 하실 수 있습니다.",
  notJoined:
    "보고 듣기만 하는 방식으로 통화에 참여하실 수 있습니다. 참여하시면 다른 참가자의 브라우저에 네트워크 주소가 전달됩니다.",
  join: "보고 듣기",
  alone: "지금은 통화에 다른 참가자가 없습니다.",
  stillTranscribed: "음소거하지 않으시면 말씀하신 내용은 계속 글로 기록됩니다.",

  awaited: (seconds) => `다른 참가자가 기다리고 있습니다. ${seconds}초가 지나면 게임에 참여하실 수 없습니다.`,
  droppedOut: {
    title: "더 기다릴 수 없었습니다",
    text: "다른 참가자가 기다리는 동안 자리를 비우셨거나 연결이 끊어졌습니다. 죄송하지만 연구 참여는 여기서 끝납니다.",
  },

  lobby: {
    title: (size) => (size === 2 ? "파트너를 기다리고 있습니다" : "다른 참가자들을 기다리고 있습니다"),
    text: (size) =>
      size === 2
        ? "다른 참가자 한 분과 함께 게임을 하시게 됩니다. 그분이 오시면 바로 진행됩니다."
        : `${size}명이 함께 게임을 하시게 됩니다. 모두 모이면 바로 진행됩니다.`,
    atMost: (minutes) =>
      minutes === 1 ? "1분 안에 대기가 끝납니다" : `길어도 ${minutes}분 안에 대기가 끝납니다`,
    meanwhile: "이 페이지를 닫지 말아 주세요. 다른 탭을 보고 계시면 알림음으로 알려 드립니다.",
    over: "대기가 끝났습니다",
  },
};
