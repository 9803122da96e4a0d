// A seat that the console opens as `/s/NAME#seat=TOKEN`, for a kiosk or a pilot. Only its tab knows it, and only
// under an address of its own, so the study's plain link never leads to it.

import { tabShelf } from "../storage";
import { linkLanguage, type Seat } from "./seat";

const MARK = "?from=console";

const offeredToken = (): string | null => new URLSearchParams(location.hash.slice(1)).get("seat");

/** "gone" if the address is that of a lent seat which this tab does not have. That must begin no session. */
export function lentSeat(study: string): Seat | "gone" | null {
  // A link that differs only after the # loads nothing by itself.
  addEventListener("hashchange", () => offeredToken() !== null && location.reload());

  const [key, offered] = [`lent:${study}`, offeredToken()];
  if (offered === null && location.search !== MARK) {
    // Or the Back button would lead this person to the one before.
    if (tabShelf.get(key)) tabShelf.set(key, "");
    return null;
  }
  const language = linkLanguage();
  if (offered !== null) {
    tabShelf.set(key, offered);
    history.replaceState(null, "", location.pathname + MARK);
  }
  // The Back button can also bring a whole page back from memory, with its token.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const token = tabShelf.get(key);
  return token ? { token, language: tabShelf.get(`language:${token}`) ?? language } : "gone";
}
