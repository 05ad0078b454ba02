/** What the server sends. `docs/programmers/sockets.md` describes each field. */

type Side = "white" | "black";
type Direction = "up" | "down" | "left" | "right";

interface Format {
  name: string;
  width: number;
  height: number;
  target: number;
  gravity: string;
  spell: 2 | 3;
  cycle: Direction[];
}

interface Position {
  format: Format;
  moves: string[];
  landed: string[];
  directions: Direction[];
  direction: Direction | null;
  result: Side | "draw" | null;
  winning_line: string[];
}

interface Round extends Position {
  id: string;
  version: number;
  revision: number;
  kind: "computer" | "device" | "room" | "imported";
  names: Record<Side, string>;
  computer_side: Side | null;
  given_moves: number;
  dead: boolean;
  ending: string | null;
  elapsed_ms: number;
  timer_runs: boolean;
  score: Record<Side | "draw", number>;
  rated: boolean;
  clock: ClockState | null;
  match: MatchState | null;
}

interface ClockState {
  control: string | null;
  left_ms: Record<Side, number>;
  running: Side | null;
  first_move_in_ms: number | null;
  held_ms: number;
}

interface MatchState {
  leg: 1 | 2;
  first: { id: string; result: Side | "draw"; moves: number } | null;
  decided: Side | "draw" | null;
  result: Side | "draw" | null;
}

interface Value {
  outcome: "win" | "draw" | "loss" | null;
  moves: number;
  exact: boolean;
  expectation: number;
}

interface Judgement {
  mark: "best" | "kept" | "missed_win" | "lost";
  proved: boolean;
  played: Value;
  best: Value;
  reasons: string[];
  better_line: string[];
  good_moves: string[];
}
