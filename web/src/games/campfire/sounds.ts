// A few quiet, short notes for what happens near the player.

import { audioContext } from "../../senses/audioContext";
import type { Effect, EffectKind } from "../../wire";
import { distance, type Point } from "./geometry";

const VOLUME = 0.06;
/** In paces. */
const EARSHOT = 9;

type Note = [wave: OscillatorType, fromHertz: number, toHertz: number, seconds: number];

const TUNES: Record<EffectKind["type"] | "warning", Note[]> = {
  struck: [["triangle", 240, 90, 0.08]],
  got: [["sine", 620, 880, 0.09]],
  gave: [
    ["sine", 523, 523, 0.09],
    ["sine", 659, 659, 0.09],
    ["sine", 784, 784, 0.16],
  ],
  ate: [
    ["triangle", 300, 200, 0.06],
    ["triangle", 340, 220, 0.06],
  ],
  built: [
    ["triangle", 196, 196, 0.09],
    ["triangle", 294, 294, 0.18],
  ],
  stoked: [["triangle", 110, 260, 0.18]],
  calmed: [
    ["sine", 880, 880, 0.1],
    ["sine", 1175, 1175, 0.22],
  ],
  hurt: [["triangle", 190, 70, 0.2]],
  hit: [["triangle", 380, 130, 0.07]],
  killed: [["sine", 420, 110, 0.26]],
  broke: [["triangle", 700, 180, 0.14]],
  lacks: [["sine", 220, 196, 0.12]],
  warning: [
    ["triangle", 147, 165, 0.4],
    ["triangle", 165, 123, 0.6],
  ],
};

export function sound(tune: keyof typeof TUNES, loudness = 1): void {
  const output = audioContext();
  if (output.state !== "running") return;
  let at = output.currentTime;
  for (const [type, from, to, seconds] of TUNES[tune]) {
    const [tone, envelope] = [new OscillatorNode(output, { type }), new GainNode(output, { gain: 0 })];
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME * loudness, at + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    tone.connect(envelope).connect(output.destination);
    tone.start(at);
    tone.stop((at += seconds));
  }
}

export function soundEffects(effects: readonly Effect[], listener: Point): void {
  for (const effect of effects) {
    const loudness = 1 - distance(effect, listener) / EARSHOT;
    if (loudness > 0.1) sound(effect.what.type, loudness);
  }
}
