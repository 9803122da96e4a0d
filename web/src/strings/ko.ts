// The app's words in Korean. They are model-written, and no native speaker has reviewed them.
// A name from a study may end in any script, so only a particle with a single form follows one.

import "./ko.css";
import { call } from "./call.ko";
import { campfire } from "./campfire.ko";
import { outside } from "./outside.ko";
import { devices } from "./devices.ko";
import { recruitment } from "./recruitment.ko";
import type { Strings } from "./en";
import { object, or, topic, toward } from "./particles";

const whose = (mine: boolean): string => (mine ? "내" : "상대");
const who = (mine: boolean): string => (mine ? "내가" : "상대가");

export const ko: Strings = {
  language: "ko",
  continue: "다음",
  tryAgain: "다시 시도",
  waiting: "잠시만 기다려 주세요",
  beginsShortly: "곧 연구가 시작됩니다. 이 페이지를 닫지 말고 기다려 주세요.",
  unreachable: "연구 페이지에 연결하지 못했습니다. 인터넷 연결을 확인해 주세요.",
  notOpened: "페이지를 열 수 없습니다",
  turnedAway: "문제가 계속되면 링크를 보내 준 분께 아래 내용을 알려 주세요.",

  entrance: {
    choose: "언어를 선택해 주세요",
    lacking: (language) => `이 연구는 ${language} 버전이 없습니다`,
    instead: "다른 언어로 참여하시거나, 링크를 보내 준 분께 알려 주세요.",
  },

  noWebgl: {
    title: "브라우저 확인이 필요합니다",
    text: "이 연구에는 3D 화면이 나오기 때문에 WebGL 2 기능이 필요한데, 지금 브라우저에서는 쓸 수 없습니다. 연구는 아직 시작되지 않았으니 다음 중 하나를 시도해 보세요.",
    remedies: [
      "최신 버전의 크롬, 엣지, 파이어폭스 또는 사파리에서 같은 링크를 열어 주세요.",
      "브라우저 설정에서 그래픽 가속(하드웨어 가속)을 켠 뒤 브라우저를 다시 시작해 주세요.",
      "다른 컴퓨터나 태블릿, 휴대전화를 사용해 주세요.",
    ],
  },

  frame: {
    progress: "연구 진행률",
    reconnecting: "다시 연결하는 중… 진행 내용은 저장되어 있습니다.",
    leave: "참여 그만두기",
    leaveTitle: "참여를 그만두시겠습니까?",
    leaveText: "그만두시면 나중에 이어서 하실 수 없습니다. 다음 화면에서 어떤 연구였는지 설명해 드립니다.",
    stay: "계속 참여하기",
    confirmLeave: "그만두기",
  },

  replaced: {
    title: "연구가 다른 곳에서 열려 있습니다",
    text: "다른 탭이나 창에서 연구가 열렸습니다. 한 번에 한 곳에서만 진행할 수 있으며, 지금까지의 내용은 그대로 남아 있습니다.",
    action: "여기에서 계속하기",
  },

  unknownToken: {
    title: "진행 기록을 찾지 못했습니다",
    text: "이 브라우저에는 이전에 방문하신 기록이 있지만 연구에는 남아 있지 않습니다. 기록이 삭제되었을 수 있습니다. 다시 시작하시면 처음부터 새로 참여하시게 됩니다.",
    action: "다시 시작하기",
  },

  consent: { agree: "동의합니다", decline: "동의하지 않습니다" },

  recruitment,
  devices,
  campfire,
  outside,
  call,

  questionnaire: {
    title: "몇 가지 질문",
    optional: "선택 사항",
    clear: "응답 지우기",
    missing: "이 문항에 응답해 주세요.",
    remaining: (count) => `아직 응답이 필요한 문항이 ${count}개 있습니다.`,
    sliderHint: "선 위의 원하는 곳을 눌러 주세요.",
    unanswered: "아직 응답하지 않음",
    between: (left, right) => `왼쪽 끝은 ${left}, 오른쪽 끝은 ${right}`,
    room: (count) => `${count}자 남음`,
    tooLong: (most) => `${most}자 이내로 줄여 주세요.`,
    answerRefused: "응답을 저장하지 못했습니다. 확인하신 뒤 다시 응답해 주세요.",
    continueRefused: "저장되지 않은 응답이 있습니다. 확인하신 뒤 다시 시도해 주세요.",
    notANumber: "숫자만 입력해 주세요. (예: 25)",
    separator: "쉼표 없이 입력해 주세요. 소수점은 마침표로 적어 주세요.",
    range: (min, max) => `${min}부터 ${max}까지의 숫자를 입력해 주세요.`,
    atLeast: (min) => `${min} 이상의 숫자를 입력해 주세요.`,
    atMost: (max) => `${max} 이하의 숫자를 입력해 주세요.`,
    whole: "소수점 없이 정수로 입력해 주세요.",
    step: (step, below, above) => `${or(below)} ${above}처럼 ${step} 간격으로 입력해 주세요.`,
  },

  round: {
    you: "나",
    opponent: "상대",
    yourMove: "내 차례",
    theirMove: "상대 차례",
    over: "게임 종료",
    result: {
      won: "이기셨습니다!",
      lost: "상대가 이겼습니다",
      draw: "비겼습니다",
      aborted: "게임을 계속할 수 없습니다",
    },
    stopTitle: "계속하시겠습니까?",
    stopText: "게임을 계속하셔도 되고, 여기서 마치고 다음으로 넘어가셔도 됩니다.",
    keepPlaying: "계속하기",
    moveOn: "넘어가기",
    menu: { comment: "한마디 건네기", response: "대답하기" },
    tell: "또는",
    yourTurn: "하실 차례예요",
    goOn: "계속하세요",
    skipHint: "말없이 진행하셔도 됩니다",
    chat: "메시지 입력",
    send: "보내기",
    youSaid: "내가 한 말:",
    menuOpened: "게임 조작 영역 다음에서 할 말을 고르실 수 있습니다:",
    soundOn: "소리 켜기",
    bodyFailed: (name) =>
      `이 브라우저에서는 ${name}의 모습을 표시할 수 없습니다. 게임은 계속하실 수 있습니다.`,
  },

  scene: {
    controls: "내 반응",
    signals: { nod: "끄덕이기", shake: "고개 젓기", interrupt: "끼어들기" },
    noQuestions: "더 질문 없어요",
    goOn: "계속 말씀하세요",
    skip: "건너뛰기",
    offered: (label) => `‘${label}’ 버튼이 나타났습니다.`,
    bodyFailed: (name) =>
      `이 브라우저에서는 ${name}의 모습을 표시할 수 없습니다. 참여는 계속하실 수 있습니다.`,
  },

  lineup: {
    select: "하나를 고른 뒤 ‘확인’을 눌러 주세요.",
    selected: (name) => `선택: ${name}`,
    confirm: "확인",
    failed: "이 브라우저에서는 사진을 표시할 수 없습니다. 사진 없이 계속하실 수 있습니다.",
  },

  cards: {
    ranks: { 1: "에이스", 11: "잭", 12: "퀸", 13: "킹" },
    suits: { clubs: "클로버", diamonds: "다이아몬드", spades: "스페이드", hearts: "하트" },
    name: (rank, suit) => `${suit} ${rank}`,
  },

  rummy: {
    name: "러미",
    table: "카드 테이블",
    draw: "카드를 가져오세요",
    play: "내려놓기·붙이기·버리기",
    holds: (_mine, count) => `카드 ${count}장`,
    turnsLeft: (count) => (count === 1 ? "마지막 차례" : `남은 차례 ${count}번`),
    stock: "더미",
    stockOf: (count) => `더미, 카드 ${count}장`,
    pile: "버린 카드",
    pileWith: (top) => `버린 카드, ${top === null ? "없음" : `맨 위는 ${top}`}`,
    noMelds: "조합을 내려놓는 곳",
    meldOf: (number, names, fits) => `${number}번 조합${fits ? "에 붙이기" : ""}: ${names}`,
    hand: "내 카드",
    keys: "왼쪽·오른쪽 화살표 키로 카드 사이를 이동하고 스페이스 키로 선택합니다. Shift와 화살표 키를 함께 누르면 카드를 옮깁니다. Tab 키는 버튼으로, Shift와 Tab 키는 테이블로 이동합니다.",
    faceDown: "뒷면",
    newCard: "방금",
    justDrawn: "방금 가져옴",
    fitsAMeld: "붙일 수 있음",
    meld: "내려놓기",
    discard: "버리기",
    sort: { suit: "무늬순 정렬", rank: "숫자순 정렬" },
    told: (mine, deed) => `${who(mine)} ${deed}.`,
    reshuffled: "버린 카드를 섞어 새 더미를 만들었습니다.",
    did: {
      drawStock: (name) => `더미에서 ${object(name ?? "카드 한 장")} 가져왔습니다`,
      drawDiscard: (name) => `버린 카드에서 ${object(name)} 가져왔습니다`,
      meld: (names) => `${object(names)} 내려놓았습니다`,
      layOff: (name, meld) => `${object(name)} ${meld}번 조합에 붙였습니다`,
      discard: (name) => `${object(name)} 버렸습니다`,
    },
    hints: {
      wait: "상대 차례입니다. 기다리는 동안 카드를 정리하실 수 있습니다.",
      drawFirst: "먼저 더미나 버린 카드에서 한 장을 가져오세요.",
      nothingThere: "그곳에는 가져올 카드가 없습니다.",
      drawn: "카드는 이미 가져오셨습니다. 차례를 마치려면 한 장을 고른 뒤 ‘버리기’를 누르세요.",
      tooFew: "조합을 만들려면 세 장 이상이 필요합니다. 먼저 내 카드에서 골라 주세요.",
      mixed: "조합은 8 8 8처럼 숫자가 같거나, 하트 4 5 6처럼 같은 무늬로 숫자가 이어져야 합니다.",
      gap: "무늬는 같지만, 4 5 6처럼 숫자가 빠짐없이 이어져야 합니다.",
      aceLow: "에이스는 가장 낮은 카드입니다. 2 앞에는 올 수 있지만 킹 뒤에는 올 수 없습니다.",
      discardOne: "버릴 카드를 한 장만 골라 주세요.",
      justTaken: (name) => `${topic(name)} 방금 가져온 카드입니다. 다른 카드를 버려 주세요.`,
      layOffOne: "조합에 붙이려면 먼저 내 카드에서 한 장만 골라 주세요.",
      noFit: (name) =>
        `${topic(name)} 그곳에 붙일 수 없습니다. 숫자가 같거나, 같은 무늬로 이어지는 카드만 붙일 수 있습니다.`,
    },
  },

  scripted: {
    name: "게임",
    board: "게임판",
    keys: "화살표 키로 칸을 이동하고 Enter 키로 선택합니다. Esc 키를 누르면 말을 제자리에 놓습니다.",
    place: (column, row) => `${column}열 ${row}행`,
    empty: "빈칸",
    marked: "표시됨",
    canMove: "움직일 수 있음",
    moveHere: "여기로 옮기기",
    faceDown: "엎어 놓은 카드",
    card: (color) => `${color} 카드`,
    owner: whose,
    moved: (mine) => `${who(mine)} 수를 두었습니다`,
    arrived: (piece, from, to) =>
      `${piece}, ${from === null ? `${to}에 놓임` : `${from}에서 ${toward(to)} 이동`}`,
    removed: (piece, place) => `${piece}, ${place}에서 없어짐`,
    shapes: {
      disc: "원반",
      ring: "고리",
      cross: "가위표",
      square: "네모",
      triangle: "세모",
      star: "별",
      die: "주사위",
    },
    colors: {
      red: "빨간색",
      orange: "주황색",
      yellow: "노란색",
      green: "초록색",
      blue: "파란색",
      purple: "보라색",
      black: "검은색",
      gray: "회색",
      white: "흰색",
    },
  },

  checkers: {
    name: "체커",
    board: "체커판",
    keys: "열은 왼쪽부터 A에서 H까지, 행은 내 쪽부터 1에서 8까지입니다. 화살표 키로 칸을 이동하고, Enter 키로 말과 옮길 칸을 차례로 선택합니다. Esc 키를 누르면 말을 제자리에 놓습니다.",
    mustJump: "꼭 잡아야 합니다",
    jumpAgain: "한 번 더 잡으세요",
    forcedHint: "상대 말을 잡을 수 있을 때는 꼭 잡아야 합니다. 테두리가 표시된 말을 움직여 주세요.",
    blockedHint: "그 말은 움직일 수 없습니다. 테두리가 표시된 말을 움직여 주세요.",
    branchHint: "그 칸으로 가는 길이 두 가지입니다. 한 번씩 차례로 뛰어넘어 주세요.",
    captured: (count) => `잡은 말 ${count}개`,
    empty: "빈칸",
    piece: (mine, king) => `${whose(mine)} ${king ? "킹" : "말"}`,
    canMove: "움직일 수 있음",
    canJump: "잡을 수 있음",
    destination: "여기로 옮기기",
    played(mine, path, captured, crowns) {
      const between = path.slice(1, -1).join(", ");
      const way = `${path[0]}에서 ${between && `${object(between)} 거쳐 `}${toward(path.at(-1) ?? "")}`;
      const deed = captured > 0 ? `옮겨 말 ${captured}개를 잡았습니다` : "말을 옮겼습니다";
      return `${who(mine)} ${way} ${deed}.${crowns ? " 그 말은 킹이 되었습니다." : ""}`;
    },
  },
};
