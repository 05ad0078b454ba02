/** Replace the parts marked `data-redrawn` with the server's. False if it gave no page. */
export async function fetchParts() {
  const response = await fetch(location.pathname);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-redrawn]")) {
    const old = document.querySelector(`[data-redrawn="${part.getAttribute("data-redrawn")}"]`);
    if (!old?.isEqualNode(part) || part instanceof HTMLTemplateElement) old?.replaceWith(part);
  }
  if (response.ok) document.title = fresh.title;
  return response.ok;
}
