/** When a first click removes its button, the second must not hit whatever has taken that place. */
export function ignoreStrayDoubleClicks(): void {
  let first: Node | null = null;
  addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) {
        first = event.target instanceof Node ? event.target : null;
      } else if (first?.isConnected === false) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
