// What a person can see of a page. The wanderer adds this to every page as `window.eyes`.
(() => {
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const LEFT_ALONE = ".skip, .languages *"; // the wanderer reads only English
  // What passes by itself, or belongs to one tab, so that a reload may rightly say otherwise.
  // Each tab times an opponent’s absence for itself.
  const FLEETING = `
    .messages, .toast, .unseen, .clock, [role=timer], time, dialog, form, details, .frame, .confirm,
    [data-js=connection], [data-js=watchers], [data-js=absence], [data-js=first-move],
    [data-js=hint-text]`;

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  const labelOf = (element) =>
    (element.ariaLabel || element.labels?.[0]?.innerText || element.innerText || element.name || "")
      .replace(/\s+/g, " ")
      .trim();

  /** An open dialog or menu is meant to cover the rest. */
  function inFront() {
    const hasMenu = document.querySelector("[data-js=menu-button][aria-expanded=true]");
    const layer = document.querySelector("dialog:modal, :popover-open");
    return layer ?? (hasMenu && isShown(hasMenu) ? document.querySelector("header") : document);
  }

  /** A styled choice hides its input, and its label is what a person presses. */
  function controls() {
    return [...inFront().querySelectorAll(CONTROLS)]
      .filter((control) => !control.disabled && !control.matches(LEFT_ALONE))
      .map((control) => (isShown(control) ? control : control.labels?.[0]))
      .filter((control) => control && isShown(control) && control.offsetWidth > 1);
  }

  /** What a press on the middle of the control would meet instead, if anything. */
  function coverOf(control) {
    const { x, y, width, height } = control.getClientRects()[0];
    const [across, down] = [x + width / 2, y + height / 2];
    // A floating message lets presses through, but still hides what is under it.
    const floating = [...inFront().querySelectorAll(".messages .notice, .toast")].find(
      (message) => {
        const { left, right, top, bottom } = message.getBoundingClientRect();
        return isShown(message) && left < across && across < right && top < down && down < bottom;
      },
    );
    const met = floating ?? document.elementFromPoint(across, down);
    return control.contains(met) || met?.closest("label")?.control === control ? null : met;
  }

  function covered() {
    const { scrollX, scrollY } = window;
    const squares = inFront().querySelectorAll("[data-square]");
    const found = [...controls(), ...squares].filter(isShown).flatMap((control) => {
      control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      if (!coverOf(control)) return [];
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      const cover = coverOf(control);
      return cover ? [`“${labelOf(control)}” is under ${cover.cloneNode().outerHTML}`] : [];
    });
    window.scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    return found;
  }

  /** News that was put off is put off in one tab alone. */
  function says(withNews) {
    const ignored = withNews ? FLEETING : `${FLEETING}, [data-js=news]`;
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const lines = [];
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      if (data.trim() && isShown(parentElement) && !parentElement.closest(ignored))
        lines.push(data.trim().replace(/\d+:\d\d|\d+ (seconds?|s)\b/g, "(time)"));
    }
    const facts = [...document.querySelectorAll("[data-board], [data-piece], [data-points]")];
    const buttons = [...document.querySelectorAll("main form button")].filter(isShown);
    return [
      ...lines,
      ...buttons.filter((button) => !button.closest("dialog, details")).map(labelOf),
      ...facts.map(({ dataset: { ply, direction, result, square, piece, points } }) =>
        JSON.stringify({ ply, direction, result, square, piece, points }),
      ),
    ];
  }

  window.eyes = {
    says,
    covered,
    holds: () =>
      document.documentElement.outerHTML + JSON.stringify([localStorage, sessionStorage]),
    control: (index) => controls()[index],
    controls: () =>
      controls().map((control) => ({
        label: labelOf(control),
        link: control.href ?? "",
        is_typed_in: control.matches("textarea, select, input:not([type=radio], [type=checkbox])"),
        is_main: control.matches(".primary"),
        is_in_content: !!control.closest("main, dialog"),
      })),
  };
})();
