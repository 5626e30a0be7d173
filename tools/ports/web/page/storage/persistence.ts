// Asks the browser to keep the storage for good, and tells the player where it may not.

import { element, notify } from "../dom";
import { texts } from "../texts";
import { attempt } from "./attempt";
import type { Storage } from "./storage";

const DAY_MS = 86_400_000;
/** Firefox puts the question to the player. The others answer by themselves, and may change their minds. */
const DAYS_BETWEEN_REQUESTS = 7;
const DAYS_BETWEEN_NOTICES = 30;
/** Someone who has only tried the game has nothing to back up. */
const SAVES_WORTH_A_NOTICE = 3;

/** WebKit may lack it, and so does a page that is served without HTTPS. */
const manager = (navigator as { storage?: Partial<StorageManager> }).storage;
let isPersistent = false;

/** How the games could be lost, and what to do about it. It is empty if the browser has promised to keep them. */
export function storageWarnings(): string[] {
  const risks = [
    ...(isPersistent ? [] : [texts.mayBeErased]),
    // Firefox has a storage for each path.
    ...(location.protocol === "file:" ? [texts.tiedToPath] : []),
  ];
  return risks.length > 0 ? [...risks, texts.backUp] : [];
}

/** Returns what to call when the player is between two games. */
export async function setUpPersistence(storage: Storage): Promise<() => void> {
  const count = (extension: string): number =>
    storage.folder.list().filter(({ name }) => name.endsWith(extension)).length;

  storage.onChange = (): void => {
    if (count(".sav") + count(".col") > 0) {
      storage.onChange = undefined;
      if (!isPersistent && takeTurn("abalone94-asked", DAYS_BETWEEN_REQUESTS)) {
        void ask("persist");
      }
    }
  };
  // Chromium grants it to an installed page.
  addEventListener("appinstalled", () => void ask("persist"));

  // A notice moves the picture, so it comes only as the player arrives, or is between two games.
  const remind = (): void => {
    const hasMuchToLose = count(".sav") >= SAVES_WORTH_A_NOTICE || count(".col") > 0;
    const hasRoom = !document.hidden && element("notice", HTMLElement).hidden;
    const warnings = storageWarnings();
    if (
      hasMuchToLose &&
      hasRoom &&
      warnings.length > 0 &&
      takeTurn("abalone94-warned", DAYS_BETWEEN_NOTICES)
    ) {
      notify(...warnings);
    }
  };
  await ask("persisted");
  remind();
  document.addEventListener("visibilitychange", remind);
  return remind;
}

async function ask(question: "persist" | "persisted"): Promise<void> {
  isPersistent = (await manager?.[question]?.().catch(() => false)) ?? false;
}

/** Whether that many days have passed since it last said yes. If it cannot note the date, it says no. */
function takeTurn(key: string, days: number): boolean {
  const isNoted = attempt(() => {
    const isDue = Math.abs(Date.now() - Number(localStorage.getItem(key))) > days * DAY_MS;
    if (isDue) {
      localStorage.setItem(key, String(Date.now()));
    }
    return isDue;
  });
  return isNoted ?? false;
}
