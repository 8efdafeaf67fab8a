// Sends a command so that it is done once, however often the network makes us send it.

import { call } from "../api.js";
import { recall, remember } from "../memory.js";

const WAIT_MS = 12_000;
const MODEL_WAIT_MS = 75_000;
const TRIES = 2;
const awaited = new Set();

/**
 * A command that got no answer keeps its key, across a reload too, for when it is given again. One that is given again
 * while the first is still awaited, as a second roll may be, is another command.
 * @param {string} seat names this seat's place in the browser's storage
 * @param {{ method: string, path: string, body: unknown, slow: boolean }} command
 */
export async function sendOnce(seat, { method, path, body, slow }) {
  const [place, what] = [`unanswered.${seat}`, JSON.stringify([path, body]).slice(0, 10_000)];
  const earlier = JSON.parse(recall(place) || "{}");
  // Plain HTTP on a home network has no randomUUID.
  const key = earlier.what === what && !awaited.has(earlier.key) ? earlier.key : crypto.getRandomValues(new Uint32Array(3)).join("-");
  remember(place, JSON.stringify({ what, key }));
  for (let tries = 1; ; tries += 1) {
    const signal = AbortSignal.timeout(slow ? MODEL_WAIT_MS : WAIT_MS);
    awaited.add(key);
    try {
      const reply = await call(method, path, body, signal, { "Idempotency-Key": key });
      remember(place, "");
      return reply;
    } catch (error) {
      const unanswered = /** @type {{ code?: string }} */ (error).code === "offline";
      if (!unanswered) remember(place, "");
      if (!(unanswered && signal.aborted) || tries === TRIES) throw error;
    } finally {
      awaited.delete(key);
    }
  }
}
