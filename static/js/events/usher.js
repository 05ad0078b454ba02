/**
 * Take a player to their board. Only once, so that Back can return them to the standings.
 * @param {EventPlace} place
 */
export function usher({ room }) {
  if (!room || sessionStorage.getItem("ushered") === room) return;
  sessionStorage.setItem("ushered", room);
  navigator.vibrate?.(200);
  location.assign(`/r/${room}/`);
}
