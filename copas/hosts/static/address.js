// The link in the address bar. `guard.js` imports this, so it has no `const` or `let`.

/** The fragment, or null where it points at the page's own text, such as a heading. */
export function addressedLink() {
  var link = location.hash.slice(1);
  var target = link && document.getElementById(link);
  return target && !target.closest("[data-activity]") ? null : link;
}
