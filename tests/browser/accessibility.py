"""axe-core's check of whatever a page is showing."""

from functools import cache

from playwright.sync_api import Page

from tests.npm import AXE, package_file

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes colours and nothing else, so the second needs only the rules that read them.
RULES_BY_THEME = {"light": WCAG_22_AA, "dark": ["color-contrast", "link-in-text-block"]}

# Frames hold JupyterLite, which is not ours. Transitions would be measured half way.
AUDIT = """async ([theme, rules]) => {
  const root = document.documentElement;
  const before = root.dataset.theme;
  root.dataset.theme = theme;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const options = { runOnly: rules, iframes: false, preload: false, resultTypes: ["violations"] };
  const { violations } = await axe.run(document, options);
  if (before) root.dataset.theme = before;
  else delete root.dataset.theme;
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${theme}: ${id}: ${node.html.slice(0, 160)}\\n${node.failureSummary}`));
}"""


@cache
def _axe_source() -> str:
    return package_file(AXE, "axe.min.js").decode()


def assert_accessible(page: Page) -> None:
    """Fail on any WCAG 2.2 AA violation in either theme, or if the page scrolls sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    faults = [fault for audit in RULES_BY_THEME.items() for fault in page.evaluate(AUDIT, audit)]
    assert not faults, f"{page.url}\n" + "\n".join(faults)
    assert_fits_the_width(page)


def assert_fits_the_width(page: Page) -> None:
    excess = page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    assert excess <= 0, f"{page.url} scrolls sideways by {excess} px"
