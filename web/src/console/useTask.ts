import { useRef, useState } from "preact/hooks";
import { messageOf } from "./api";

export interface Task {
  busy: boolean;
  fault: string | null;
  /** Does nothing while it is busy, so that a button need not be disabled and lose the focus. */
  run(work: () => Promise<unknown>): void;
}

/** Something that the researcher asks of the server, which may refuse it. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false, fault: null });
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true, fault: null });
    const fault = await work().then(() => null, messageOf);
    isRunning.current = false;
    setState({ busy: false, fault });
  }
  return { ...state, run };
}
