import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ModalProps {
  ref: RefObject<HTMLDialogElement | null>;
  tabIndex: number;
  onCancel(event: Event): void;
  onClose(): void;
}

/**
 * For a dialog that stays open for as long as it is mounted. Focus goes to the panel and not to a button, so that an
 * Enter meant for the step chooses nothing.
 */
export function useModal(): ModalProps {
  const ref = useRef<HTMLDialogElement>(null);
  function show(): void {
    if (!ref.current?.isConnected) return;
    ref.current.showModal();
    ref.current.focus();
  }
  useLayoutEffect(() => {
    const element = ref.current;
    show();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  // A second Escape cannot be prevented, so it opens again.
  return { ref, tabIndex: -1, onCancel: (event) => event.preventDefault(), onClose: show };
}
