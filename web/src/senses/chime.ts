/** Two rising notes. A context that is held back plays nothing, or they would come late. */
export function playChime(context: AudioContext, volume: number): void {
  if (context.state !== "running") return;
  [660, 880].forEach((frequency, index) => {
    const start = context.currentTime + 0.16 * index;
    const [tone, fade] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}
