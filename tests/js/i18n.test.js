import assert from "node:assert/strict";
import { afterEach, test } from "node:test";

import * as i18n from "../../static/js/i18n.js";

afterEach(() => {
  delete globalThis.django;
  delete globalThis.document;
});

test("without a catalogue, everything is English", () => {
  assert.equal(i18n.ngettext("a move", "moves", 0), "moves");
  assert.equal(i18n.pgettext("result", "Draw"), "Draw");
  assert.equal(i18n.gettext("constructor"), "constructor");
  assert.equal(i18n.listed(["a", "b", "c"]), "a, b and c");
});

test("a catalogue gives words, plurals and stand-in names, and may be partial", () => {
  const catalog = { "a move": ["ein Zug", "Züge"], "in place of a name\x04Guest": "Gast" };
  globalThis.django = { catalog, pluralidx: (count) => Number(count !== 1) };
  assert.equal(i18n.ngettext("a move", "moves", 2), "Züge");
  assert.deepEqual(["Guest", "Ada"].map(i18n.shownName), ["Gast", "Ada"]);
  assert.equal(i18n.gettext("Home"), "Home");
});

test("numbers and lists follow the page's language", () => {
  globalThis.document = { documentElement: { lang: "de" } };
  assert.equal(i18n.formatNumber(0.5), "0,5");
  assert.equal(i18n.listedOr(["a1", "b1"]), "a1 oder b1");
});

test("a name that looks like a placeholder stays as it is", () => {
  assert.equal(i18n.interpolate("%(a)s, %(b)s", { a: "%(b)s $&", b: 2 }), "%(b)s $&, 2");
});

test("sentences and brackets are joined as the catalogue says", () => {
  assert.equal(i18n.asParagraph("Yes.", "", "Go on."), "Yes. Go on.");
  assert.equal(i18n.asParagraph(), "");
  const catalog = {
    "two whole sentences\x04%(sentence)s %(next)s": "%(sentence)s%(next)s",
    "after a name\x04 (%(aside)s)": "（%(aside)s）",
  };
  globalThis.django = { catalog };
  assert.equal(i18n.asParagraph("对。", "好。", "继续。"), "对。好。继续。");
  assert.equal(i18n.aside("休闲"), "（休闲）");
});
