/** What `/review/ID/progress/` sends. `docs/players/reviews.md` describes each field. */

interface Reason {
  code: string;
  side: Side;
  squares?: string[];
  moves?: string[];
  run?: string[];
}

interface Judgement {
  given: boolean;
  eased: boolean;
  kind: string | null;
  tells_of: "sequel" | "better";
  sequel_line: string[];
  sequel_why: Reason[];
  sequel_words: string[];
  sequel_directions: Direction[];
  better_why: Reason[];
  better_words: string[];
  better_reasons: string[];
  better_directions: Direction[];
}

interface ReviewReport {
  moves: Judgement[];
  turning_point: number | null;
  summary: string;
  accuracy: Record<Side, number | null>;
}

/** What `/analysis/line/` sends. */

interface Thought {
  line: string[];
  value: Value;
  seconds: number;
  is_final: boolean;
}

interface ThoughtReport {
  thought: Thought | null;
  is_done: boolean;
  can_go_on: boolean;
  most_seconds: number;
}
