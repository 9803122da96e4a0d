// Every word that the app itself shows or announces. A study's own text comes from the server.

import { call } from "./call.en";
import { campfire } from "./campfire.en";
import { outside } from "./outside.en";
import { devices } from "./devices.en";
import { recruitment } from "./recruitment.en";

const pieces = (count: number): string => (count === 1 ? "1 piece" : `${count} pieces`);
const cards = (count: number): string => (count === 1 ? "1 card" : `${count} cards`);

export const en = {
  language: "en",
  continue: "Continue",
  tryAgain: "Try again",
  waiting: "One moment, please",
  beginsShortly: "The study will begin shortly. Please keep this page open.",
  unreachable: "We could not reach the study. Please check your internet connection.",
  notOpened: "This page could not be opened",
  turnedAway: "If this goes on, please pass the following on to the person who sent you the link.",

  entrance: {
    choose: "Choose your language",
    lacking: (language: string) => `This study is not offered in ${language}`,
    instead: "You can take part in another language, or tell the person who sent you the link.",
  },

  noWebgl: {
    title: "This browser cannot show the study",
    text: "The study has 3D pictures, which need a feature called WebGL 2. You have done nothing wrong, and nothing has begun yet. One of these usually helps:",
    remedies: [
      "Open the same link in an up-to-date Chrome, Edge, Firefox or Safari.",
      "Turn on graphics (or hardware) acceleration in your browser’s settings, and restart the browser.",
      "Use another computer, tablet or phone.",
    ],
  },

  frame: {
    progress: "Progress through the study",
    reconnecting: "Reconnecting… Your place is saved.",
    leave: "Leave the study",
    leaveTitle: "Leave the study?",
    leaveText: "You will not be able to carry on later. We will show you what the study was about.",
    stay: "Stay",
    confirmLeave: "Yes, leave",
  },

  replaced: {
    title: "The study is open somewhere else",
    text: "It was opened in another tab or window, and can run in only one at a time. Nothing is lost.",
    action: "Continue here",
  },

  unknownToken: {
    title: "We could not find your place",
    text: "This browser remembers an earlier visit, but the study has no record of it. It may have been deleted. If you start again, you take part anew from the beginning.",
    action: "Start again",
  },

  consent: { agree: "I agree", decline: "I do not agree" },

  recruitment,
  devices,
  campfire,
  outside,
  call,

  questionnaire: {
    title: "A few questions",
    optional: "Optional",
    clear: "Clear answer",
    missing: "Please answer this question.",
    remaining: (count: number) =>
      count === 1 ? "1 question still needs an answer." : `${count} questions still need an answer.`,
    sliderHint: "Click or tap the line to answer.",
    unanswered: "Not answered yet",
    between: (left: string, right: string) => `From ${left} to ${right}`,
    room: (count: number) => (count === 1 ? "1 character left" : `${count} characters left`),
    tooLong: (most: number) => `Please shorten this to ${most} characters.`,
    answerRefused: "This answer could not be saved. Please check it and give it again.",
    continueRefused: "Some answers have not been saved. Please check them and try again.",
    notANumber: "Please enter a number, using digits.",
    separator: "Please leave out the comma, or use a point for decimals.",
    range: (min: number, max: number) => `Please enter a number from ${min} to ${max}.`,
    atLeast: (min: number) => `Please enter ${min} or more.`,
    atMost: (max: number) => `Please enter ${max} or less.`,
    whole: "Please enter a whole number.",
    step: (step: number, below: number, above: number) =>
      `Please use steps of ${step}, such as ${below} or ${above}.`,
  },

  round: {
    you: "You",
    opponent: "Opponent",
    yourMove: "Your move",
    theirMove: "Opponent’s move",
    over: "Game over",
    result: {
      won: "You won!",
      lost: "Your opponent won",
      draw: "It’s a draw",
      aborted: "This game cannot go on",
    },
    stopTitle: "Keep playing?",
    stopText: "You can play on, or end this game here and move on.",
    keepPlaying: "Keep playing",
    moveOn: "Move on",
    menu: { comment: "Say something", response: "Your reply" },
    tell: "Or just say",
    yourTurn: "Your turn",
    goOn: "Go on",
    skipHint: "Or just make a move",
    chat: "Type a message",
    send: "Send",
    youSaid: "You said:",
    menuOpened: "After the game’s controls, you can choose what to say:",
    soundOn: "Turn the sound on",
    bodyFailed: (name: string) => `This browser cannot show ${name}. You can still play.`,
  },

  scene: {
    controls: "Your responses",
    signals: { nod: "Nod", shake: "Shake head", interrupt: "Interrupt" },
    noQuestions: "No more questions",
    goOn: "Please go on",
    skip: "Skip",
    offered: (label: string) => `There is now a button: ${label}.`,
    bodyFailed: (name: string) => `This browser cannot show ${name}. You can still take part.`,
  },

  lineup: {
    select: "Select one, then confirm.",
    selected: (name: string) => `Selected: ${name}`,
    confirm: "Confirm",
    failed: "This browser cannot show the pictures. You can go on without them.",
  },

  cards: {
    ranks: { 1: "ace", 11: "jack", 12: "queen", 13: "king" },
    suits: { clubs: "clubs", diamonds: "diamonds", spades: "spades", hearts: "hearts" },
    name: (rank: string, suit: string) => `${rank} of ${suit}`,
  },

  rummy: {
    name: "Rummy",
    table: "Card table",
    draw: "Draw a card",
    play: "Meld, lay off, or discard",
    holds: (mine: boolean, count: number) => `${mine ? "have" : "has"} ${cards(count)}`,
    turnsLeft: (count: number) => (count === 1 ? "Last turn" : `${count} turns left`),
    stock: "Stock",
    stockOf: (count: number) => `Stock, ${cards(count)}`,
    pile: "Discards",
    pileWith: (top: string | null) => `Discards, ${top === null ? "empty" : `${top} on top`}`,
    noMelds: "Melds go here",
    meldOf: (number: number, names: string, fits: boolean) =>
      `${fits ? "Lay off on meld" : "Meld"} ${number}: ${names}`,
    hand: "Your hand",
    keys: "Left and right arrows go from card to card. Space selects. Shift with an arrow moves a card. Tab goes to the buttons, and Shift with Tab to the table.",
    faceDown: "face down",
    newCard: "New",
    justDrawn: "just drawn",
    fitsAMeld: "can be laid off",
    meld: "Meld",
    discard: "Discard",
    sort: { suit: "Sort by suit", rank: "Sort by rank" },
    told: (mine: boolean, deed: string) => `${mine ? "You" : "Opponent"} ${deed}.`,
    reshuffled: "The discards were shuffled to make a new stock.",
    did: {
      drawStock: (name: string | null) => `drew ${name === null ? "a card" : `the ${name}`} from the stock`,
      drawDiscard: (name: string) => `took the ${name} from the discards`,
      meld: (names: string) => `melded ${names}`,
      layOff: (name: string, meld: number) => `laid off the ${name} on meld ${meld}`,
      discard: (name: string) => `discarded the ${name}`,
    },
    hints: {
      wait: "It is your opponent’s move. You can arrange your cards meanwhile.",
      drawFirst: "First draw a card, from the stock or the discards.",
      nothingThere: "There is no card to draw there.",
      drawn: "You have drawn your card. To end your turn, select one and choose Discard.",
      tooFew: "A meld needs three cards or more. Select them in your hand first.",
      mixed: "A meld is cards of one rank, like 8 8 8, or of one suit in order, like 4 5 6 of hearts.",
      gap: "These cards share a suit, but a run needs them in order with no gap, like 4 5 6.",
      aceLow: "Aces are low. An ace goes before a 2, and not after a king.",
      discardOne: "Select just one card to discard.",
      justTaken: (name: string) => `You have just taken the ${name}, so please discard another card.`,
      layOffOne: "To add to a meld, select just one card in your hand first.",
      noFit: (name: string) =>
        `The ${name} does not fit there. A set takes the same rank, and a run the next card of its suit.`,
    },
  },

  scripted: {
    name: "The game",
    board: "Board",
    keys: "The arrow keys go from place to place, and Enter chooses. Escape puts a piece back.",
    place: (column: number, row: number) => `column ${column} row ${row}`,
    empty: "empty",
    marked: "marked",
    canMove: "can move",
    moveHere: "move here",
    faceDown: "face-down card",
    card: (color: string) => `${color} card`,
    owner: (mine: boolean): string => (mine ? "your" : "opponent’s"),
    moved: (mine: boolean): string => (mine ? "You moved" : "Opponent moved"),
    arrived: (piece: string, from: string | null, to: string) =>
      `${piece} ${from === null ? "at" : `from ${from} to`} ${to}`,
    removed: (piece: string, place: string) => `${piece} gone from ${place}`,
    shapes: {
      disc: "disc",
      ring: "ring",
      cross: "cross",
      square: "square",
      triangle: "triangle",
      star: "star",
      die: "die",
    },
    colors: {
      red: "red",
      orange: "orange",
      yellow: "yellow",
      green: "green",
      blue: "blue",
      purple: "purple",
      black: "black",
      gray: "gray",
      white: "white",
    },
  },

  checkers: {
    name: "Checkers",
    board: "Checkers board",
    keys: "Columns run from A to H, left to right, and rows from 1 to 8, away from you. The arrow keys go from square to square. Enter chooses a piece and then where it goes. Escape puts it back.",
    mustJump: "You must jump",
    jumpAgain: "Jump again",
    forcedHint: "When you can jump, you must. Use a piece with a ring.",
    blockedHint: "That piece cannot move. Use a piece with a ring.",
    branchHint: "There are two ways there. Choose one jump at a time.",
    captured: (count: number) => `captured ${count}`,
    empty: "empty",
    piece: (mine: boolean, king: boolean) => `${mine ? "your" : "opponent’s"} ${king ? "king" : "piece"}`,
    canMove: "can move",
    canJump: "can jump",
    destination: "move here",
    played: (mine: boolean, path: string[], captured: number, crowns: boolean) =>
      `${mine ? "You" : "Opponent"} moved ${path.join(" to ")}` +
      (captured > 0 ? `, capturing ${pieces(captured)}` : "") +
      (crowns ? ", and gained a king." : "."),
  },
};

/** What a language must supply. Anything missing from it is a compile error. */
export type Strings = typeof en;

/** The demo's gallery is for researchers, and like their other tools is only in English. */
export const gallery = {
  product: "Tablemate",
  intro: "Experiments in which people play and talk with an embodied agent. Try one as a participant would.",
  take: "Take the whole study",
  takeIn: (language: string) => `Take it in ${language}`,
  console: "Open the console",
  consoleUse: "to try out characters, voices and gestures.",
  report: "See a report",
  previews: "Or go straight to one condition",
};
