import assert from "node:assert/strict";
import { test } from "node:test";

// As on a page, the catalogue is there before any module loads.
globalThis.document = { documentElement: { lang: "es" } };
globalThis.django = {
  catalog: {
    "side\x04White": "Blancas",
    "in place of a name\x04Computer": "Ordenador",
    "about the computer\x04Computer wins.": "Gana el ordenador.",
    "White wins.": "Ganan las blancas.",
    "%(name)s wins.": "Gana %(name)s.",
  },
};
const { clockFace } = await import("../../static/js/play/clock-face.js");
const { hintWords } = await import("../../static/js/play/hint.js");
const { nameOf } = await import("../../static/js/play/names.js");
const { verdict } = await import("../../static/js/play/verdict.js");

const wonBy = (white, kind) => ({ kind, names: { white }, result: "white", ending: "line" });

test("a side with no name goes by its colour, in a sentence of its own", () => {
  assert.equal(nameOf(wonBy("White", "device"), "white"), "Blancas");
  assert.equal(verdict(wonBy("White", "device"), []), "Ganan las blancas.");
});

test("a stand-in is worded, and a person called White is not", () => {
  assert.equal(verdict(wonBy("Computer", "computer"), []), "Gana el ordenador.");
  assert.equal(nameOf(wonBy("Computer", "computer"), "white"), "Ordenador");
  assert.equal(verdict(wonBy("White", "room"), []), "Gana White.");
});

test("a clock's tenths follow the locale", () => {
  assert.equal(clockFace(9950), "0:09,9");
});

test("a hint is worded from its facts", () => {
  const proof = { outcome: "win", moves: 3, exact: false, expectation: 1 };
  assert.equal(hintWords("d1", proof), "Try d1: it wins within 3 (proved).");
  assert.match(hintWords("d1", { outcome: null, expectation: 0.24 }), /about 62\s%/);
});
