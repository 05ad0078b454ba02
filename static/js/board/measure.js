const observer = new ResizeObserver((changes) => {
  for (const { target } of changes) measure(/** @type {HTMLElement} */ (target));
});

/** Tell the stylesheet how much room a board has, now and whenever that changes. @param {HTMLElement} stage */
export function keepMeasured(stage) {
  measure(stage);
  observer.observe(stage);
}

/** @param {HTMLElement} stage */
function measure(stage) {
  stage.style.setProperty("--stage-width", `${stage.clientWidth}px`);
  stage.style.setProperty("--stage-height", `${stage.clientHeight}px`);
}
