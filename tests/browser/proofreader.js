/** Lists the text of a page in the pseudo-language that was not translated, or does not fit. */
// eslint-disable-next-line no-unused-vars
function proofread(usersText) {
  const ATTRIBUTES = [
    ...["title", "alt", "placeholder", "label", "aria-label", "aria-description", "aria-valuetext"],
    ...["data-asks", "data-empty", "data-text"], // shown by scripts and styles
  ];
  const NO_LANGUAGE = [
    /(http:\/\/)?127\.0\.0\.1[\w:/#?=&-]*|\w+@example\.org/g,
    /\b\d+x\d+-\d+-[a-z]+(-\d+)?\b/g, // a format
    /\b[a-s]\d\d?\b|–[a-s]\b/g, // a square, or the last of some columns
    /\b[A-Z0-9]{6}\b|\b(JSON|SGF|CSV)\b|^\/[\w/-]+$/g, // a code, a kind of file, or a path
  ];
  // Coordinates, codes, dates, and each language's name for itself.
  const AS_WRITTEN = ".files, code, kbd, .room-code, .card-code, time, [translate=no]";
  /** The pseudo-language accents these, so within ⟦ ⟧ they betray an English parameter. */
  const UNACCENTED = /^(?!(and|or)$).*[aceinosuyz]/i; // the browser itself joins lists
  const SLACK = 1.5;
  const faults = new Set();

  function report(fault, element, text) {
    const named = element.closest("[data-js], [class]") ?? element;
    const where = named.dataset.js ?? named.getAttribute("class") ?? named.localName;
    faults.add(`${fault}: "${text.trim().replace(/\s+/g, " ").slice(0, 90)}" in ${where}`);
  }

  /** Returns how many brackets are left open, since a sentence may run through several nodes. */
  function checkWords(element, text, depth = 0) {
    let rest = NO_LANGUAGE.reduce((left, pattern) => left.replace(pattern, " "), text);
    for (const own of usersText) rest = rest.replaceAll(own, " ");
    const isAsWritten = element.closest(AS_WRITTEN);
    for (const [token] of rest.matchAll(/[⟦⟧]|\p{L}+/gu)) {
      if (token === "⟦") depth++;
      else if (token === "⟧") depth--;
      else if (!isAsWritten && (depth <= 0 || UNACCENTED.test(token))) {
        report("not translated", element, text);
      }
    }
    return depth;
  }

  function checkFit(node) {
    const element = node.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true })) return;
    // A player's name is cut short by design, since it may be of any length.
    if (element.closest(".unseen, .skip, option, bdi, .who .name, .brand")) return;
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    if (!text.width) return;
    const spills = (box) => text.left < box.left - SLACK || text.right > box.right + SLACK;
    // A line may be set closer than its letters are tall.
    const leading = parseFloat(getComputedStyle(element).fontSize) / 3;
    const sinks = (box) => text.top < box.top - leading || text.bottom > box.bottom + leading;
    let isPlaced = element instanceof SVGElement;
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (["inline", "contents"].includes(style.display)) continue;
      if (outer.matches(".scrolls")) return;
      const box = outer.getBoundingClientRect();
      const clips = style.overflowY === "hidden" && !(outer instanceof SVGElement);
      const isControl = outer.matches("button, .button, label, .badge, .news");
      if ((clips || !isPlaced) && (spills(box) || ((clips || isControl) && sinks(box)))) {
        return report(clips ? "clipped" : "spills out", element, node.data);
      }
      isPlaced ||= ["absolute", "fixed"].includes(style.position);
    }
    if (spills({ left: 0, right: innerWidth })) report("off the screen", element, node.data);
  }

  /** What a closed menu or an empty field shows is in no text node. */
  function checkField(field) {
    const isMenu = field instanceof HTMLSelectElement;
    const text = isMenu ? field.selectedOptions[0]?.text : field.placeholder;
    // One that has the phone's whole width can be given no more, and a menu opens to show it all.
    if (!text || !field.checkVisibility() || field.clientWidth > 0.75 * innerWidth) return;
    const style = getComputedStyle(field);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const taken = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight) + isMenu * 18;
    if (pen.measureText(text).width > field.clientWidth - taken) report("clipped", field, text);
  }

  // Hidden text is read too, which covers many states that a visit does not reach.
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  for (let depth = 0; walker.nextNode();) {
    const node = walker.currentNode;
    if (!node.data.trim() || node.parentElement.closest("script, textarea")) continue;
    depth = checkWords(node.parentElement, node.data.replace(/<[^>]+>/g, ""), depth);
    if (document.body.contains(node)) checkFit(node);
  }
  for (const name of ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      checkWords(element, element.getAttribute(name));
    }
  }
  const PREVIEWS =
    'meta[name="description"], meta[property$="title"], meta[property$="description"]';
  for (const meta of document.querySelectorAll(PREVIEWS)) checkWords(meta, meta.content);
  document.querySelectorAll("select, input[placeholder]").forEach(checkField);
  const { scrollWidth } = document.documentElement;
  if (scrollWidth > innerWidth) faults.add(`the page is ${scrollWidth} px wide`);
  return [...faults];
}
