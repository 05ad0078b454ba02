import { sharedMoves } from "./query.js";

/** What a record said about its game, and how much of that still holds as the lines change. */
export class Source {
  /** @param {Position} line the game as it came @param {Record<string, string>} facts */
  constructor(line, facts) {
    this.line = line;
    this.facts = facts;
  }

  /** As the address has them. A result is the first line's. @param {Position[]} lines */
  factsOf(lines) {
    const { white, black, rule, result, guessed, given } = this.facts;
    const length = this.line.landed.length;
    const shared = Math.max(...lines.map((line) => sharedMoves(this.line, line)));
    const isWhole = sharedMoves(this.line, lines[0]) === length;
    const facts = {
      ...(shared || !length ? { white, black, rule } : {}),
      result: isWhole && lines[0].landed.length === length && result,
      guessed: Math.min(Number(guessed ?? 0), shared),
      given: Math.min(Number(given ?? 0), shared),
    };
    const known = Object.entries(facts).filter(([, fact]) => fact);
    return Object.fromEntries(known.map(([name, fact]) => [name, String(fact)]));
  }
}
