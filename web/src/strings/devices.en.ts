// The words of the device check, and of everything that tells what is capturing.

import type { Source } from "../senses/sources";
import type { Trouble } from "../senses/trouble";

export interface Explanation {
  cause: string;
  remedy: string;
}

const thing = (source: Source): string => (source === "tab" ? "screen" : source);

const troubles: Record<Trouble, (source: Source) => Explanation> = {
  asking: (source) => ({
    cause: "Waiting for your browser",
    remedy:
      source === "tab"
        ? "It is asking whether to share this tab. Please choose “Allow” or “Share”."
        : `If it asks to use the ${source}, please choose “Allow”. The question is usually near the top of the window.`,
  }),
  unshared: () => ({
    cause: "This tab is not being shared yet",
    remedy: "Your browser asks each time. Press the button, then choose “Allow” or “Share”.",
  }),
  asleep: () => ({
    cause: "Your browser has paused the microphone",
    remedy: "It needs one press to start again.",
  }),
  blocked: (source) => ({
    cause: `Your browser is blocking the ${thing(source)}`,
    remedy: `Press the small symbol beside the address of this page, allow the ${thing(source)}, and try again.`,
  }),
  blockedBySystem: (source) => ({
    cause: `Your computer or phone is blocking the ${thing(source)}`,
    remedy: `Open its settings, look under “Privacy”, and let your browser use the ${thing(source)}. Then try again.`,
  }),
  notShared: () => ({
    cause: "The tab was not shared",
    remedy: "Try again, and choose “Allow” or “Share” when your browser asks.",
  }),
  missing: (source) => ({
    cause: `No ${thing(source)} was found`,
    remedy: "If you have one, plug it in or switch it on, and try again.",
  }),
  insecure: () => ({
    cause: "This link is not a secure one",
    remedy:
      "Browsers give devices only to HTTPS or localhost, and this page came over plain HTTP. You have done nothing wrong. Please ask the person who sent you the link for one that begins with https.",
  }),
  unsupported: (source) => ({
    cause: source === "tab" ? "This browser cannot record a tab" : "This browser cannot do this",
    remedy:
      source === "tab"
        ? "You need Chrome or Edge on a computer. Phones and tablets cannot do it."
        : "You need an up-to-date Chrome, Edge, Firefox or Safari.",
  }),
  busy: (source) => ({
    cause: `Another program may be using the ${thing(source)}`,
    remedy: "Close any video call or other program that uses it, and try again.",
  }),
  wrongSurface: () => ({
    cause: "Something other than this tab was chosen",
    remedy:
      "None of it was recorded. Try again and choose this tab, not another tab, a window or the screen.",
  }),
  sharingStopped: () => ({
    cause: "This tab is no longer being shared",
    remedy: "To go on recording, share it again.",
  }),
  stopped: (source) => ({
    cause: `The ${thing(source)} has stopped`,
    remedy: "Check that it is plugged in, not muted, and still allowed in your browser, and try again.",
  }),
  processing: (source) => ({
    cause:
      source === "tab" ? "This tab could not be recorded" : `This page could not work with the ${source}`,
    remedy:
      "Check your internet connection, close other tabs, and try again. If that does not help, reload this page.",
  }),
};

export const devices = {
  title: "Checking your devices",
  lead: "Please answer each of these. You can change your answers until you press Continue.",
  required: "Needed for this study",
  optional: "Optional",
  names: {
    sound: "Sound",
    microphone: "Microphone",
    camera: "Camera",
    microphone_recording: "Voice recording",
    camera_recording: "Video recording",
    tab_recording: "Recording of this tab",
    microphone_call: "Your voice in the call",
    camera_call: "Your picture in the call",
  },
  about: {
    sound: "We play one word, to check that you can hear the study. Nothing is captured.",
    microphone:
      "Lets you speak during a game. The sound goes to the study’s server, which turns it into text. It keeps the words, and not the sound.",
    camera:
      "The picture stays on your computer or phone. Only numbers about your expression and the position and movement of your head are sent to the study’s server and kept.",
    microphone_recording:
      "Everything your microphone picks up, including other people nearby, is recorded, uploaded to the study’s server and kept.",
    camera_recording:
      "Video of you, and of whatever is behind you, is recorded, uploaded to the study’s server and kept.",
    tab_recording:
      "What this browser tab shows and plays, including your answers, is recorded, uploaded to the study’s server and kept. Your other tabs and windows are not.",
    microphone_call:
      "Lets the other participants in your game hear you. Headphones are best, as they prevent echo. The sound goes straight to the others, so their browsers learn your network (IP) address. The study does not keep the sound.",
    camera_call:
      "Lets the other participants in your game see you, and whatever is behind you. The picture goes straight to them, so their browsers learn your network (IP) address. The study does not keep the picture.",
  },
  unlessRecorded: (recording: string) => `That is, unless you also agree to “${recording}” on this page.`,
  yes: {
    sound: "Yes, play the word",
    microphone: "Yes, use it",
    camera: "Yes, use it",
    microphone_recording: "Yes, record",
    camera_recording: "Yes, record",
    tab_recording: "Yes, record",
    microphone_call: "Yes, let them hear me",
    camera_call: "Yes, let them see me",
  },
  no: {
    sound: "No, skip this",
    microphone: "No, do not use it",
    camera: "No, do not use it",
    microphone_recording: "No, do not record",
    camera_recording: "No, do not record",
    tab_recording: "No, do not record",
    microphone_call: "No, do not send it",
    camera_call: "No, do not send it",
  },
  onlyWhenShown: "No sound or picture is sent from this page, and a sign at the top always shows what is on.",
  starting: "Starting…",
  declined: "That is fine. You can take part without it.",
  mayGoOn: "You can also continue without it.",

  unanswered: "Please choose yes or no.",
  unfinished: "Please finish this test, or choose no.",
  remaining: (count: number) =>
    count === 1 ? "Please look again at the marked item." : `Please look again at the ${count} marked items.`,
  troubles,
  share: "Share this tab",
  wake: "Start the microphone",
  tabReady: "This tab can be recorded.",

  microphone: {
    level: "Microphone level",
    speak: "Please say a few words.",
    heard: "Your microphone works.",
    silent: "We have not heard anything yet",
    remedy:
      "Speak a little louder or closer. Check that the microphone is not muted, and that the right one is chosen in your browser’s settings.",
  },

  camera: {
    preview: "Your camera’s picture",
    works: "Your camera works.",
    looking: "Looking for your face…",
    found: "Your face is in view.",
    notFound: "We cannot find your face",
    remedy: "Face the camera with light in front of you, and check that nothing covers it.",
    anyway: "Use the camera anyway",
  },

  sound: {
    question: "Which word did you hear?",
    play: "Play the word",
    replay: "Play it again",
    wrong: (attempt: number, allowed: number) =>
      `That was not the word. Here is another (try ${attempt} of ${allowed}).`,
    written: (word: string) => `There is no voice to play yet. The word is “${word}”.`,
    nothing: "I hear nothing",
    help: "Please check your sound",
    remedy:
      "Turn the volume up, check that it is not muted, and check your headphones. Then play the word again.",
    stillNothing: "I still hear nothing",
    unplayable: "The word could not be played",
    unplayableRemedy: "Check your internet connection, and play it again.",
    works: "That’s right. Your sound works.",
    failed: "We could not confirm that your sound works",
  },

  lack: {
    needed: "This study cannot go on without it.",
    text: "If you cannot use it, or would rather not, you can end here.",
    end: "End the study",
    title: "End the study here?",
    warning: "You will not be able to carry on later. We will show you what the study was about.",
    back: "Go back",
    confirm: "Yes, end it",
  },

  indicator: {
    on: { microphone: "Microphone on", camera: "Camera on", tab: "Tab shared" },
    muted: "Microphone muted",
    recording: "Recording",
    brief: "On",
    off: "Off",
    title: "What is on now",
    testing: "On for this test. Nothing is sent or recorded.",
    doing: {
      microphone: "On. The words are kept, not the sound.",
      camera: "On. Only numbers are sent, no picture.",
      microphone_recording: "Being recorded and uploaded.",
      camera_recording: "Being recorded and uploaded.",
      tab_recording: "Being recorded and uploaded.",
      microphone_call: "On. The other players hear you. The call is not kept.",
      camera_call: "On. The other players see you. The call is not kept.",
    },
    whileMuted: "Muted. No sound is sent or recorded.",
    stillRecorded: (recording: string) => `“${recording}” is separate, and is on.`,
    turnOff: "Turn off",
    turnedOff: "Turned off.",
    forGood: "What you turn off stays off for the rest of the study.",
    toStop: "To stop something that the study needs, choose “Leave the study”.",
    close: "Close",
  },

  interruption: { needed: "The study needs this in order to go on.", dismiss: "Not now" },

  hearing: { ready: "You can speak at any time", busy: "Listening…", off: "Your words are not being heard" },

  uploads: {
    pending: "Please keep this page open",
    left: (megabytes: string) => `Your recording is still being sent (${megabytes}\u00a0MB to go).`,
    done: "Nothing is left to send. You can close this page.",
    doneButExit: "Nothing is left to send.",
  },
};
