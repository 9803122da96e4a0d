// The words of the lobby, and of the call between the people in a game.

export const call = {
  title: "Call",
  mute: "Mute",
  unmute: "Unmute",
  muted: "Muted",
  states: {
    connecting: "Connecting…",
    failed: "Not connected",
    absent: "Not in the call",
    away: "Away",
  },
  failed: "The call is not getting through. We keep trying, and you can play meanwhile.",
  notJoined:
    "You can join the call just to watch and listen. The other players’ browsers then learn your network address.",
  join: "Watch and listen",
  alone: "Nobody else is in the call now.",
  stillTranscribed: "What you say is still turned into text, unless you mute.",

  awaited: (seconds: number) =>
    `The game is waiting for you. In ${seconds === 1 ? "1 second" : `${seconds} seconds`} you lose your place in it.`,
  droppedOut: {
    title: "The game could not wait any longer",
    text: "You were away, or your connection was lost, while others were waiting for you. We are sorry: the study ends here for you.",
  },

  lobby: {
    title: (size: number): string => (size === 2 ? "Waiting for a partner" : "Waiting for other players"),
    text: (size: number) =>
      size === 2
        ? "You will play with another participant. We go on as soon as someone arrives."
        : `You will play in a group of ${size}. We go on as soon as it is complete.`,
    atMost: (minutes: number) =>
      minutes === 1 ? "Less than a minute to wait" : `At most ${minutes} more minutes`,
    meanwhile: "Please keep this page open. If you go to another tab, a chime will call you back.",
    over: "The wait is over",
  },
};
