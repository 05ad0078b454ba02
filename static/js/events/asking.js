/** A form with `data-asks` puts that question before it is sent. */

import { confirmed } from "../notices.js";

for (const form of document.querySelectorAll("form")) {
  const { asks } = form.dataset;
  if (!asks) continue;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await confirmed(asks, form.innerText.trim())) form.submit();
  });
}
