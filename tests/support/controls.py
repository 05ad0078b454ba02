"""Counting what a newcomer can press before they scroll."""

_ON_THE_FIRST_SCREEN = """() => {
  const all = document.querySelectorAll("a[href], button, input, select, textarea, summary");
  const isSeen = (control) => {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const isInView = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    const isDrawn = control.checkVisibility({ visibilityProperty: true });
    return isInView && isDrawn && width > 1 && height > 1;
  };
  const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
  return [...all]
    .filter((control) => !control.closest("[data-board]") && isSeen(control))
    .map((control) => nameOf(control).trim().replace(/\\s+/g, " "));
}"""


def controls_on_the_first_screen(page):
    """The links, buttons and fields in view, by name. Each radio button is one, and no square."""
    return page.evaluate(_ON_THE_FIRST_SCREEN)
