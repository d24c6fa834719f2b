// Requests to the server.

const TIMEOUT_MS = 8000;
const RETRY_MS = 700;

export const inLanguage = (path) => `${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;

export function fetchWithin(milliseconds, path, options = {}) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), milliseconds);
  return fetch(inLanguage(path), Object.assign({ signal: giveUp.signal }, options));
}

/** Never throws: with no answer, the reply's outcome is "lost". */
export async function post(path, body, { tries = 1, timeout = TIMEOUT_MS } = {}) {
  const options = {
    method: "POST",
    headers: { "X-Party-Host": "1", "X-Time-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone || "" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  for (let attempt = 1; attempt <= tries; attempt++) {
    if (attempt > 1) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    try {
      return await (await fetchWithin(timeout, path, options)).json();
    } catch (unreachable) {
      continue;
    }
  }
  return { outcome: "lost", text: document.getElementById("toast").dataset.unreachable, alert: true };
}
