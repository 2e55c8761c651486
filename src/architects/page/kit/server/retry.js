/** Retries a request that changes nothing on the server, until it is answered. */

import { sleep } from "../timing.js";
import { backend, Refusal, reasonOf } from "./api.js";

/** Without a timeout, `fetch` can hang for minutes on a phone that has lost the Wi-Fi. */
const TIMEOUT_MS = 8000;
const RETRY_MS = 2000;

/**
 * Returns null if the signal aborts, or if retrying cannot help (HTTP 400, or an error other than a Refusal).
 * @template Answer
 * @param {(signal: AbortSignal) => Promise<Answer>} ask
 * @param {AbortSignal} signal
 * @param {(reason: import("../i18n.js").Text) => void} onFailure Called for each try that fails.
 * @returns {Promise<Answer | null>}
 */
export async function withRetries(ask, signal, onFailure) {
  while (!signal.aborted) {
    const attempt = new AbortController();
    const timer = setTimeout(() => backend.isRemote && attempt.abort(), TIMEOUT_MS);
    signal.addEventListener("abort", () => attempt.abort());
    try {
      const answer = await ask(attempt.signal).finally(() => clearTimeout(timer));
      return signal.aborted ? null : answer;
    } catch (error) {
      if (signal.aborted) break;
      onFailure(reasonOf(error));
      if (!(error instanceof Refusal) || error.status === 400) break;
      if (!attempt.signal.aborted) await sleep(RETRY_MS);
    }
  }
  return null;
}
