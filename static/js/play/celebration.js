import { make, wantsStillness } from "../dom.js";

const COLOURS = ["#f4c15d", "#74c8dc", "#7fd6a4", "#ff8f7a", "#fbf7ec"];
const SCRAPS = 44;

/** A burst of confetti over the board. @param {HTMLElement} stage @param {number} delay in seconds */
export function celebrate(stage, delay) {
  if (wantsStillness()) return;
  const reach = Math.min(stage.clientWidth, stage.clientHeight) * 0.45;
  const burst = stage.appendChild(make("div", { class: "confetti", "aria-hidden": "true" }));
  for (let index = 0; index < SCRAPS; index++) {
    const scrap = make("span");
    const [angle, distance] = [Math.random() * 2 * Math.PI, reach * (0.3 + 0.7 * Math.random())];
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance * 0.8];
    const spin = (Math.random() - 0.5) * 900;
    scrap.style.background = COLOURS[index % COLOURS.length];
    burst.append(scrap);
    const flight = [
      { transform: "scale(0)", easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      { transform: `translate(${x}px, ${y}px) rotate(${spin}deg)`, opacity: 1, easing: "ease-in" },
      { transform: `translate(${x}px, ${y + reach / 3}px) rotate(${1.5 * spin}deg)`, opacity: 0 },
    ];
    const timing = { duration: 1300 + Math.random() * 600, delay: delay * 1000 };
    scrap.animate(flight, { ...timing, fill: "both" }).onfinish = () => {
      scrap.remove();
      if (!burst.childElementCount) burst.remove();
    };
  }
}
