// Runs in every frame of a visit. A goal does what a reader would, and says if it is there yet.

/** Tries every few milliseconds, then notes the time on the top page's clock. */
function pursue(goal) {
  const timer = setInterval(() => {
    if (top.reachedAt) clearInterval(timer);
    else if (goal()) top.reachedAt = top.performance.now();
  }, 20);
}

/** Opens the first example if it is not open, and presses Next until it has moved on. */
function exampleClick() {
  const example = document.querySelector('[data-activity="examples"]');
  if (example?.querySelector(".trick [data-card]")) return true;
  const covered = document.getElementById("notebook-cover");
  // A page listens once its scripts have run, and a notebook from when it shows the button.
  const listening = example?.querySelector(".announcer");
  const next = example?.querySelector('[data-action="next"]');
  if (next && listening && !covered && window.clicked !== next) {
    window.clicked = next;
    next.click();
  }
  return false;
}

function notebookClick() {
  if (window !== top) return exampleClick();
  if (!document.querySelector("iframe")) document.querySelector('[data-action="notebook"]')?.click();
  return false;
}

/** Painted, with its doors for a returning reader if there are any. Notes the exact time itself. */
function homeShown() {
  const [painted] = performance.getEntriesByName("first-contentful-paint");
  const [{ domContentLoadedEventEnd: parsed }] = performance.getEntriesByType("navigation");
  if (painted && parsed) top.reachedAt = Math.max(painted.startTime, parsed);
  return false;
}

function pythonLive() {
  return document.querySelector("[data-activity][data-live]") !== null;
}

/** Plays the first card on offer in the course's first step, and waits to be told how it went. */
function firstVerdict() {
  if (document.querySelector(".course-step .notice:is(.right, .wrong)")) return true;
  const card = document.querySelector(".course-step button[data-card]");
  // A reader needs to see the cards' pictures, which the page asks for as it shows them.
  const pictures = performance.getEntriesByType("resource").map(({ name }) => name).join();
  const seen = [...document.querySelectorAll(".course-step [data-card]")].every((each) =>
    pictures.includes(`/${each.dataset.card}.svg`),
  );
  if (card && seen) card.click();
  return false;
}
