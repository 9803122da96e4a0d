export interface Shelf {
  get(key: string): string | null;
  set(key: string, value: string): void;
}

/** A browser may refuse storage at any call. What it refuses lasts as long as the page does. */
function shelf(storage: () => Storage): Shelf {
  const refused = new Map<string, string>();
  return {
    get(key) {
      try {
        return refused.get(key) ?? storage().getItem(`tablemate:${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        storage().setItem(`tablemate:${key}`, value);
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

export const browserShelf = shelf(() => localStorage);
export const tabShelf = shelf(() => sessionStorage);
