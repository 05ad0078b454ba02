/** What an event's socket sends. `docs/organisers/events.md` describes it. */

interface EventInfo {
  code: string;
  name: string;
  summary: string[];
  given_moves: string[];
  ending_text: string;
  system: "arena" | "swiss" | "round_robin";
  status: "open" | "running" | "paused" | "over";
  heat: number;
  heats: number;
  pairs_until: number | null;
  is_stalled: boolean;
  sequel: string | null;
}

type EntrantState = "waiting" | "playing" | "sitting_out" | "withdrawn" | "removed";

interface Entrant {
  id: number;
  name: string;
  state: EntrantState;
  /** Points, then each tie-break. Only those in the standings have it. */
  merit?: number[];
  played?: number;
}

interface RankedEntrant extends Required<Entrant> {
  rank: number;
}

interface EventBoard {
  id: number;
  number: number;
  white: number | null;
  black: number | null;
  decision: "played" | "forfeit" | "bye" | "organiser" | "void" | null;
  points: [number, number] | null;
}

interface BoardPosition {
  leg: number;
  landed: string[];
  winning_line: string[] | null;
  direction: Direction | null;
  spell: { left: number; opener: Side } | null;
}

interface EventStart {
  event: EventInfo;
  entrants: Record<string, Entrant>;
  boards: Record<string, EventBoard>;
  place: EventPlace;
  now: number;
}

interface EventPlace {
  entrant: number | null;
  state: EntrantState | null;
  room: string | null;
}
