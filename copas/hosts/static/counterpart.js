// `guard.js` imports this, so it has no `const` or `let`.

/**
 * What stands for a link or a button, now that newer pictures may have changed or replaced it.
 * @param {HTMLElement} control
 * @param {string | null} label its text when it was tapped
 * @param {Element | null} stage that it was in
 * @returns {HTMLElement}
 */
export function counterpart(control, label, stage) {
  if (!stage || (control.isConnected && control.textContent === label)) return control;
  var alike = Array.prototype.filter.call(stage.querySelectorAll(control.localName), function (other) {
    return other.textContent === label;
  });
  return alike[0] || control;
}
