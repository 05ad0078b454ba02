/** What a room's socket sends, which the socket protocol's page describes. */

type Seat = "host" | "guest";

interface Offer {
  kind: "draw" | "takeback" | "rematch";
  by: Seat;
  until: number;
}

interface Presence extends Record<Seat, boolean> {
  watchers: number;
  claim_in_ms: number | null;
}

interface RoomState {
  room: {
    code: string;
    version: number;
    status: "open" | "closed" | "expired";
    host: string;
    guest: string | null;
    white: Seat | null;
    has_host: boolean;
    live: boolean;
    allows: Offer["kind"][];
    came_from: string | null;
    seat_requests: string[];
    offers: Offer[];
    declined: Offer[];
  };
  round: Round | null;
  seat: Seat | null;
  sides: Side[];
}

/** All that a room's page knows. */
interface RoomPage extends RoomState {
  presence: Presence | null;
  /** When the win can be claimed, by `performance.now()`. */
  claimAt: number | null;
  hasSeenOpponent: boolean;
  keepsWaiting: boolean;
  seatLoss: "removed" | "moved" | null;
  /** The number with which this watcher asked for a seat. */
  seatRequest: string | null;
}

interface RoomQuestion {
  text: string;
  answers: [label: string, action: string, details: Record<string, unknown>][];
}
