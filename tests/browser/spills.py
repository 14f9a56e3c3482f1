"""Finds what does not wrap on a small phone, with the browser's text enlarged."""

# The screen's width in pixels, and the size of text in per cent.
SIZES = [(320, 100), (320, 200), (390, 200), (360, 150), (640, 200)]
# Names what widens the page, and any words that leave the screen or the box drawn around them.
FIND_SPILLS = """(part) => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const spills = new Set();
  if (scrollWidth > clientWidth) spills.add(`scrolls sideways by ${scrollWidth - clientWidth} px`);
  const texts = document.createTreeWalker(part ?? document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const isShortened = getComputedStyle(parent).textOverflow === "ellipsis";
    if (isShortened || parent.closest(".unseen")) continue;
    range.selectNode(texts.currentNode);
    const words = range.getBoundingClientRect();
    const frame = parent.closest("button, .button, label, li, th, td, .notice, .felt, body");
    const box = frame.getBoundingClientRect();
    // A name may be a little wider than the card above it.
    const slack = frame.matches("li") ? 4 : 1;
    const left = Math.max(box.left - slack, 0), right = Math.min(box.right + slack, clientWidth);
    if (words.width && box.width && (words.left < left || words.right > right)) {
      spills.add(`"${data.trim().slice(0, 30)}" leaves ${frame.localName}.${frame.className}`);
    }
  }
  return [...spills];
}"""
FIND_SPILLS_IN_EACH = f"""(pictures) => pictures.flatMap(([way, html]) => {{
  const stage = document.querySelector(".stage");
  stage.innerHTML = html;
  for (const fold of stage.querySelectorAll("details")) fold.open = true;
  return ({FIND_SPILLS})(stage).map((spill) => `${{way}}: ${{spill}}`);
}})"""


def at_each_size(page):
    """Changes the browser's own setting, which media queries follow and a style would not move."""
    browser, viewport = page.context.new_cdp_session(page), page.viewport_size
    for width, percent in SIZES:
        pixels = 16 * percent // 100
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
        page.set_viewport_size({"width": width, "height": 640})
        page.wait_for_function(
            "(rem) => matchMedia(`(width: ${rem}rem)`).matches", arg=width / pixels
        )
        yield f"{page.url} at {width} px and {percent}%"
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16, "fixed": 13}})
    page.set_viewport_size(viewport)
    browser.detach()


def spills_at_each_size(page, find=FIND_SPILLS, pictures=None):
    page.evaluate("() => document.fonts.ready")
    return [
        f"{size}: {spill}" for size in at_each_size(page) for spill in page.evaluate(find, pictures)
    ]
