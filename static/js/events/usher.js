/**
 * Take a player to their board. Only once, so that Back can return them to the standings.
 * @param {EventPlace} place
 */
export function usher({ room }) {
  if (!room || sessionStorage.getItem("ushered") === room) return;
  sessionStorage.setItem("ushered", room);
  // eslint-disable-next-line compat/compat -- a browser without it goes without
  navigator.vibrate?.(200);
  location.assign(`/r/${room}/`);
}
