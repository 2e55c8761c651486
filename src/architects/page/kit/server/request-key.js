/** Keys that make a request safe to send twice. */

/**
 * An idempotency key: the server answers a repeated request that has the same key with the same access token.
 * Avoids `crypto.randomUUID`, which needs HTTPS: a server on a home network has only HTTP.
 */
export function newRequestKey() {
  const parts = crypto.getRandomValues(new Uint32Array(8));
  return Array.from(parts, (part) => part.toString(16).padStart(8, "0")).join("");
}
