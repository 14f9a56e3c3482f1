// Turns one picture into the next in place, so that focus, typing and open panels survive.

const IDENTITY = ["id", "name", "data-key", "data-card", "data-action", "data-value", "data-step"];

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const kind = node.matches("button, a") ? "" : node.classList[0];
  return [node.nodeName, kind, ...IDENTITY.map((name) => node.getAttribute(name))].join("|");
}

/**
 * @param {Element} current
 * @param {Element | DocumentFragment} wanted
 */
export function morphChildren(current, wanted) {
  const old = [...current.childNodes];
  const oldKeys = old.map(identity);
  const fresh = [...wanted.childNodes];
  const freshKeys = fresh.map(identity);
  // Moving an element drops its focus, so the focused one stays and the rest fit around it.
  const focused = old.findIndex((node) => node.contains(document.activeElement));
  let cursor = 0;
  fresh.forEach((node, at) => {
    const match = oldKeys.indexOf(freshKeys[at], cursor);
    const skipsFocus =
      cursor <= focused && focused < match && freshKeys.includes(oldKeys[focused], at + 1);
    if (match < 0 || skipsFocus) {
      current.insertBefore(node, old[cursor] ?? null);
      return;
    }
    while (cursor < match) old[cursor++].remove();
    morphNode(old[cursor++], node);
  });
  while (cursor < old.length) old[cursor++].remove();
}

/**
 * @param {Node} current
 * @param {Node} wanted
 */
function morphNode(current, wanted) {
  if (!(current instanceof Element && wanted instanceof Element)) {
    if (current.nodeValue !== wanted.nodeValue) current.nodeValue = wanted.nodeValue;
    return;
  }
  if (current.isEqualNode(wanted)) return;
  const names = new Set([...current.getAttributeNames(), ...wanted.getAttributeNames()]);
  for (const name of names) {
    const value = wanted.getAttribute(name);
    if (value === current.getAttribute(name) || belongsToReader(current, name)) continue;
    if (value === null) current.removeAttribute(name);
    else current.setAttribute(name, value);
    // Once a reader has touched a field, its attribute alone no longer changes what it shows.
    if (name === "checked" || name === "selected") Reflect.set(current, name, value !== null);
    if (name === "value" && current instanceof HTMLInputElement) current.value = value ?? "";
  }
  morphChildren(current, wanted);
}

/**
 * @param {Element} element
 * @param {string} attribute
 */
function belongsToReader(element, attribute) {
  if (attribute === "tabindex") return element === document.activeElement;
  if (attribute === "aria-pressed") return element.hasAttribute("data-sound-switch");
  return attribute === "open" && element instanceof HTMLDetailsElement;
}
