/** The reader's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Looks often rather than waiting for midnight: a device sleeps, travels and has its clock set.
 * @param {() => void} tell
 * @param {AbortSignal} [signal]
 */
export function onNewDay(tell, signal) {
  let known = today();
  const look = () => {
    if (known === today()) return;
    known = today();
    tell();
  };
  const timer = setInterval(look, 5000);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", look, { signal });
}
