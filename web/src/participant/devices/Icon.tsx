import type { JSX } from "preact";

const PATHS = {
  sound: "M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4.2 4.2 0 0 1 0 6M18.7 6.3a8 8 0 0 1 0 11.4",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  muted:
    "M9 5.5a3 3 0 0 1 6 .5v4.5M9 9.5V11a3 3 0 0 0 4.3 2.7M5.5 11a6.5 6.5 0 0 0 10.3 5.3M18.5 11a6.5 6.5 0 0 1-.6 2.6M12 17.5V21M4 4l16 16",
  camera: "M5 6h8.5a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM15.5 10.5L21 7.5v9l-5.5-3",
  tab: "M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM3 9.5h18M10 5v4.5",
  person: "M12 4a4.2 4.2 0 1 0 0 8.4a4.2 4.2 0 0 0 0-8.4M4.5 21a7.5 6 0 0 1 15 0",
  nod: "M12 3.5v17M7.5 8L12 3.5L16.5 8M7.5 16l4.5 4.5l4.5-4.5",
  shake: "M3.5 12h17M8 7.5L3.5 12L8 16.5M16 7.5l4.5 4.5l-4.5 4.5",
  interrupt: "M8 13.5V5.5M11.7 11V3M15.3 11V4M19 7.5V15a6.5 6.5 0 0 1-11.8 3.6L4 13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  warning: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 7.5V13M12 16.4v.1",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
