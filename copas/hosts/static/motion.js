// Cards move from where they were to where they are.

const GLIDE = { duration: 260, easing: "cubic-bezier(.2,.7,.3,1)" };

/** @param {Element} stage */
function movableCards(stage) {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = stage.querySelectorAll(":is(.felt, [data-glide]) [data-card]");
  return new Map([...cards].map((card) => [card.dataset.card, card]));
}

/**
 * `box` is where the card is seen. `width` is its size at rest: in flight it passes through every
 * size, and a browser keeps the letters, shadows and pictures that it has drawn at each.
 * @param {HTMLElement} card
 */
function measure(card) {
  const box = card.getBoundingClientRect();
  return { card, box, width: card.offsetWidth, pile: card.dataset.leaveTo };
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} scale
 */
function transformBetween(from, to, scale) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Runs `change`, then animates the cards that it moved, brought in or gathered.
 * @param {HTMLElement} root
 * @param {HTMLElement} stage
 * @param {() => void} change
 */
export function withMotion(root, stage, change) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return change();
  const before = new Map([...movableCards(stage)].map(([name, card]) => [name, measure(card)]));
  change();
  const after = movableCards(stage);
  for (const card of after.values()) {
    for (const each of card.getAnimations()) if (!(each instanceof CSSAnimation)) each.cancel();
  }
  /** @param {string | undefined} name */
  const spot = (name) => stage.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();

  // Measure everything before animating anything, so that the page is laid out once.
  const moves = [...after].map(([name, card]) => {
    const { box, width } = measure(card);
    const was = before.get(name);
    const from = was?.box ?? spot(card.dataset.enterFrom ?? card.dataset.leaveTo);
    const moved = from && Math.abs(from.x - box.x) + Math.abs(from.y - box.y) > 1;
    const scale = was ? was.width / width : 0.5;
    return moved ? { card, transform: transformBetween(box, from, scale) } : null;
  });
  const gathered = [...before]
    .filter(([name]) => !after.has(name))
    .map(([, was]) => ({ was, to: spot(was.pile) }));
  const origin = root.getBoundingClientRect();

  for (const move of moves) move?.card.animate({ transform: [move.transform, "none"] }, GLIDE);
  for (const { was, to } of gathered) if (to) flyToPile(root, origin, was, to);
}

/** Ends what the styles play for a `data-moment`. @param {HTMLElement} stage */
export function skipMoments(stage) {
  for (const moment of stage.querySelectorAll("[data-moment]")) {
    const playing = moment.getAnimations({ subtree: true });
    for (const each of playing) if (each instanceof CSSAnimation) each.finish();
  }
}

/**
 * Flies a stand-in to the taker: the card itself has already left the picture.
 * @param {HTMLElement} root
 * @param {DOMRect} origin
 * @param {ReturnType<typeof measure>} was
 * @param {DOMRect} pile
 */
function flyToPile(root, origin, { card, box, width }, pile) {
  const ghost = document.createElement("span");
  ghost.className = "card ghost";
  ghost.dataset.card = card.dataset.card;
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.setProperty("--card", `${width}px`);
  ghost.style.left = `${box.x - origin.x}px`;
  ghost.style.top = `${box.y - origin.y}px`;
  root.append(ghost);
  const flight = { transform: ["none", transformBetween(box, pile, 0.3)], opacity: [1, 1, 0] };
  const flying = ghost.animate(flight, { duration: 380, easing: "ease-in" });
  flying.onfinish = () => ghost.remove();
}
