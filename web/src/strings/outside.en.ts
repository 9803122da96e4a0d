// The words of the window beside an outside game.

export const outside = {
  notConnected: "Not connected yet",
  keepInSight: "You will play in another window. Keep this one open beside it, where you can see it.",
  ready: "I am ready",
  awaited: "Waiting for the game",
  yourCode: "Your code",
  connected: "Connected",
  others: "Waiting for everyone to be in the game.",
  playing: (minutes: number) =>
    minutes === 1 ? "Playing, 1 minute left" : `Playing, ${minutes} minutes left`,
  silent: "The game is paused, or cannot be reached",
  goesOn: (code: string) =>
    `The study goes on as soon as the game does. If it does not, give the game your code again: ${code}`,
};
