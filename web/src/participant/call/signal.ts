// What two browsers tell each other, through the server, to set up a call.

/** Which of its devices a browser is sending. A picture that stops would otherwise only freeze. */
export interface Sending {
  voice: boolean;
  picture: boolean;
}

/** `id` names one try at a connection, so that what is left of an earlier one is ignored. */
export type CallSignal =
  /** From the one who offers: I have no connection, so please knock. */
  | { type: "ring" }
  /** From the one who answers: I am listening, so please make an offer. */
  | { type: "knock"; id: string }
  /** From someone who has not agreed to be connected. */
  | { type: "absent" }
  | { type: "offer" | "answer"; id: string; sdp: string }
  | { type: "candidate"; id: string; candidate: RTCIceCandidateInit }
  | ({ type: "sending"; id: string } & Sending);

/** It comes from another participant's browser. WebRTC itself checks the fields that it is given. */
export function readSignal(text: string): CallSignal | null {
  try {
    const signal: unknown = JSON.parse(text);
    return typeof signal === "object" && signal !== null && "type" in signal ? (signal as CallSignal) : null;
  } catch {
    return null;
  }
}
