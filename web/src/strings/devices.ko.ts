// Model-written, like the rest of the Korean.

import type { Source } from "../senses/sources";
import type { devices as english } from "./devices.en";
import { object } from "./particles";

const thing = (source: Source): string =>
  source === "microphone" ? "마이크" : source === "camera" ? "카메라" : "화면";

export const devices: typeof english = {
  title: "장치 확인",
  lead: "아래 항목에 하나씩 답해 주세요. ‘다음’을 누르기 전까지는 답을 바꾸실 수 있습니다.",
  required: "이 연구에 필요",
  optional: "선택 사항",
  names: {
    sound: "소리",
    microphone: "마이크",
    camera: "카메라",
    microphone_recording: "음성 녹음",
    camera_recording: "영상 녹화",
    tab_recording: "이 탭 녹화",
    microphone_call: "통화에서 내 목소리",
    camera_call: "통화에서 내 모습",
  },
  about: {
    sound: "소리가 잘 들리는지 확인하려고 낱말 하나를 들려 드립니다. 녹음되는 것은 없습니다.",
    microphone:
      "게임 중에 말씀하실 수 있습니다. 소리는 연구 서버로 전송되어 글로 바뀝니다. 글만 보관하고 소리는 보관하지 않습니다.",
    camera:
      "영상은 사용 중인 기기 밖으로 나가지 않습니다. 표정과 머리의 위치·움직임을 나타내는 숫자만 연구 서버로 전송되어 보관됩니다.",
    microphone_recording:
      "주변 사람의 목소리를 포함해 마이크에 들어오는 모든 소리가 녹음되며, 연구 서버로 전송되어 보관됩니다.",
    camera_recording: "본인의 모습과 뒤에 보이는 것이 녹화되며, 연구 서버로 전송되어 보관됩니다.",
    tab_recording:
      "입력하신 응답을 포함해 이 브라우저 탭의 화면과 소리가 녹화되며, 연구 서버로 전송되어 보관됩니다. 다른 탭이나 창은 녹화되지 않습니다.",
    microphone_call:
      "함께 게임하는 다른 참가자에게 목소리가 들립니다. 소리가 울리지 않도록 이어폰 사용을 권합니다. 소리가 상대에게 직접 전송되므로 상대의 브라우저에 네트워크(아이피) 주소가 전달됩니다. 연구에서는 이 소리를 보관하지 않습니다.",
    camera_call:
      "함께 게임하는 다른 참가자에게 본인의 모습과 뒤에 있는 것이 보입니다. 영상이 상대에게 직접 전송되므로 상대의 브라우저에 네트워크(아이피) 주소가 전달됩니다. 연구에서는 이 영상을 보관하지 않습니다.",
  },
  unlessRecorded: (recording) => `다만 이 화면의 ‘${recording}’에도 동의하시는 경우는 예외입니다.`,
  yes: {
    sound: "예, 들어 봅니다",
    microphone: "예, 사용합니다",
    camera: "예, 사용합니다",
    microphone_recording: "예, 녹음합니다",
    camera_recording: "예, 녹화합니다",
    tab_recording: "예, 녹화합니다",
    microphone_call: "예, 들려줍니다",
    camera_call: "예, 보여 줍니다",
  },
  no: {
    sound: "아니요, 건너뜁니다",
    microphone: "아니요, 사용하지 않습니다",
    camera: "아니요, 사용하지 않습니다",
    microphone_recording: "아니요, 녹음하지 않습니다",
    camera_recording: "아니요, 녹화하지 않습니다",
    tab_recording: "아니요, 녹화하지 않습니다",
    microphone_call: "아니요, 보내지 않습니다",
    camera_call: "아니요, 보내지 않습니다",
  },
  onlyWhenShown: "이 화면에서는 소리나 영상이 전송되지 않으며, 켜져 있는 장치는 항상 화면 위쪽에 표시됩니다.",
  starting: "준비하는 중…",
  declined: "괜찮습니다. 이 항목 없이도 참여하실 수 있습니다.",
  mayGoOn: "이 항목 없이 계속하셔도 됩니다.",

  unanswered: "‘예’ 또는 ‘아니요’를 선택해 주세요.",
  unfinished: "확인을 마치시거나 ‘아니요’를 선택해 주세요.",
  remaining: (count) => `위에 확인이 필요한 항목이 ${count}개 있습니다.`,
  troubles: {
    asking: (source) => ({
      cause: "브라우저의 응답을 기다리는 중입니다",
      remedy:
        source === "tab"
          ? "이 탭을 공유할지 묻는 창에서 ‘허용’ 또는 ‘공유’를 눌러 주세요."
          : `${thing(source)} 사용 여부를 물으면 ‘허용’을 눌러 주세요. 보통 화면 위쪽에 나타납니다.`,
    }),
    unshared: () => ({
      cause: "아직 이 탭이 공유되지 않았습니다",
      remedy: "브라우저는 매번 허락을 구합니다. 아래 버튼을 누른 뒤 ‘허용’ 또는 ‘공유’를 눌러 주세요.",
    }),
    asleep: () => ({
      cause: "브라우저가 마이크를 잠시 멈췄습니다",
      remedy: "버튼을 한 번 누르면 다시 시작됩니다.",
    }),
    blocked: (source) => ({
      cause: `브라우저가 ${object(thing(source))} 차단하고 있습니다`,
      remedy: `주소창 옆의 작은 아이콘을 눌러 ${object(thing(source))} 허용한 뒤 다시 시도해 주세요.`,
    }),
    blockedBySystem: (source) => ({
      cause: `컴퓨터나 휴대전화가 ${object(thing(source))} 차단하고 있습니다`,
      remedy: `기기 설정의 ‘개인정보 보호’에서 브라우저의 ${thing(source)} 접근을 허용한 뒤 다시 시도해 주세요.`,
    }),
    notShared: () => ({
      cause: "탭이 공유되지 않았습니다",
      remedy: "다시 시도하신 뒤 브라우저가 물으면 ‘허용’ 또는 ‘공유’를 눌러 주세요.",
    }),
    missing: (source) => ({
      cause: `${object(thing(source))} 찾지 못했습니다`,
      remedy: "가지고 계시다면 연결하거나 전원을 켠 뒤 다시 시도해 주세요.",
    }),
    insecure: () => ({
      cause: "보안 연결이 아닌 링크입니다",
      remedy:
        "브라우저는 HTTPS 또는 localhost 주소에서만 장치를 허용하는데, 이 페이지는 일반 HTTP 주소로 열렸습니다. 잘못하신 것은 없습니다. 링크를 보내 준 분께 https로 시작하는 링크를 요청해 주세요.",
    }),
    unsupported: (source) => ({
      cause:
        source === "tab"
          ? "이 브라우저에서는 탭을 녹화할 수 없습니다"
          : "이 브라우저에서는 쓸 수 없는 기능입니다",
      remedy:
        source === "tab"
          ? "컴퓨터의 크롬이나 엣지가 필요합니다. 휴대전화와 태블릿에서는 되지 않습니다."
          : "최신 버전의 크롬, 엣지, 파이어폭스 또는 사파리가 필요합니다.",
    }),
    busy: (source) => ({
      cause: `다른 프로그램이 ${object(thing(source))} 쓰고 있는 것 같습니다`,
      remedy: "영상 통화 등 다른 프로그램을 닫은 뒤 다시 시도해 주세요.",
    }),
    wrongSurface: () => ({
      cause: "이 탭이 아닌 다른 화면이 선택되었습니다",
      remedy:
        "그 화면은 녹화되지 않았습니다. 다시 시도하실 때 다른 탭이나 창, 전체 화면이 아닌 이 탭을 선택해 주세요.",
    }),
    sharingStopped: () => ({
      cause: "탭 공유가 중지되었습니다",
      remedy: "녹화를 계속하려면 다시 공유해 주세요.",
    }),
    stopped: (source) => ({
      cause: `${thing(source)} 연결이 끊겼습니다`,
      remedy:
        "잘 연결되어 있는지, 음소거 상태는 아닌지, 브라우저에서 허용되어 있는지 확인한 뒤 다시 시도해 주세요.",
    }),
    processing: (source) => ({
      cause: `이 페이지에서 ${thing(source)} 입력을 처리하지 못했습니다`,
      remedy:
        "인터넷 연결을 확인하고 다른 탭을 닫은 뒤 다시 시도해 주세요. 그래도 안 되면 페이지를 새로 고쳐 주세요.",
    }),
  },
  share: "이 탭 공유하기",
  wake: "마이크 켜기",
  tabReady: "이 탭을 녹화할 수 있습니다.",

  microphone: {
    level: "마이크 소리 크기",
    speak: "아무 말씀이나 해 보세요.",
    heard: "마이크가 잘 작동합니다.",
    silent: "아직 아무 소리도 들리지 않습니다",
    remedy:
      "조금 더 크게, 또는 더 가까이에서 말씀해 보세요. 마이크가 음소거 상태는 아닌지, 브라우저 설정에서 올바른 마이크가 선택되어 있는지도 확인해 주세요.",
  },

  camera: {
    preview: "카메라 화면",
    works: "카메라가 잘 작동합니다.",
    looking: "얼굴을 찾는 중…",
    found: "얼굴이 잘 잡힙니다.",
    notFound: "얼굴을 찾지 못했습니다",
    remedy: "밝은 쪽을 향해 앉아 카메라를 바라봐 주세요. 카메라가 가려져 있지 않은지도 확인해 주세요.",
    anyway: "그대로 사용하기",
  },

  sound: {
    question: "어떤 낱말이 들렸나요?",
    play: "낱말 듣기",
    replay: "다시 듣기",
    wrong: (attempt, allowed) =>
      `그 낱말이 아니었습니다. 다른 낱말을 들려 드립니다. (${allowed}번 중 ${attempt}번째)`,
    written: (word) => `아직 들려 드릴 음성이 없습니다. 낱말은 ‘${word}’입니다.`,
    nothing: "아무 소리도 안 들려요",
    help: "소리 설정을 확인해 주세요",
    remedy: "음량을 높이고, 음소거 상태는 아닌지, 이어폰은 잘 연결되어 있는지 확인한 뒤 다시 들어 보세요.",
    stillNothing: "그래도 안 들려요",
    unplayable: "낱말을 재생하지 못했습니다",
    unplayableRemedy: "인터넷 연결을 확인한 뒤 다시 들어 보세요.",
    works: "맞습니다. 소리가 잘 나옵니다.",
    failed: "소리가 잘 나오는지 확인하지 못했습니다",
  },

  lack: {
    needed: "이 항목 없이는 연구를 진행할 수 없습니다.",
    text: "사용하기 어렵거나 원하지 않으시면 여기서 마치실 수 있습니다.",
    end: "연구 마치기",
    title: "여기서 마치시겠습니까?",
    warning: "마치시면 나중에 이어서 하실 수 없습니다. 다음 화면에서 어떤 연구였는지 설명해 드립니다.",
    back: "돌아가기",
    confirm: "마치기",
  },

  indicator: {
    on: { microphone: "마이크 켜짐", camera: "카메라 켜짐", tab: "탭 공유 중" },
    muted: "마이크 음소거됨",
    recording: "기록 중",
    brief: "켜짐",
    off: "꺼짐",
    title: "지금 켜져 있는 것",
    testing: "작동 확인 중입니다. 전송되거나 저장되는 것은 없습니다.",
    doing: {
      microphone: "켜져 있습니다. 소리가 아닌 글만 보관됩니다.",
      camera: "켜져 있습니다. 영상이 아닌 숫자만 전송됩니다.",
      microphone_recording: "녹음하여 전송하고 있습니다.",
      camera_recording: "녹화하여 전송하고 있습니다.",
      tab_recording: "녹화하여 전송하고 있습니다.",
      microphone_call: "다른 참가자에게 목소리가 들립니다. 통화는 보관되지 않습니다.",
      camera_call: "다른 참가자에게 모습이 보입니다. 통화는 보관되지 않습니다.",
    },
    whileMuted: "음소거 상태입니다. 소리는 전송되거나 녹음되지 않습니다.",
    stillRecorded: (recording) => `이와 별도로 ‘${recording}’ 항목이 켜져 있습니다.`,
    turnOff: "끄기",
    turnedOff: "껐습니다.",
    forGood: "한 번 끄면 연구가 끝날 때까지 꺼져 있습니다.",
    toStop: "연구에 필요한 항목을 끄시려면 ‘참여 그만두기’를 눌러 주세요.",
    close: "닫기",
  },

  interruption: { needed: "연구를 계속하려면 이 항목이 필요합니다.", dismiss: "나중에" },

  hearing: { ready: "언제든 말씀하셔도 됩니다", busy: "듣고 있습니다…", off: "말씀을 듣고 있지 않습니다" },

  uploads: {
    pending: "이 페이지를 닫지 말아 주세요",
    left: (megabytes) => `녹음·녹화 파일을 전송하고 있습니다. (${megabytes} MB 남음)`,
    done: "더 전송할 것이 없습니다. 이제 페이지를 닫으셔도 됩니다.",
    doneButExit: "더 전송할 것이 없습니다.",
  },
};
