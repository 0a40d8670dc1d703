// What the pages with scripts share. Students' text only ever enters a page as text nodes.
const find = selector => document.querySelector(selector);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const collator = new Intl.Collator("en", {numeric: true, sensitivity: "base"});

/** Children that are false, null or undefined are left out, and lists are flattened. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.flat(Infinity).filter(child => child || child === 0));
  return made;
}

const withAll = (made, properties) => Object.assign(made, properties);
const button = (text, onclick, className = "plain") => withAll(element("button", className, text), {type: "button", onclick});
const link = (text, href) => withAll(element("a", "", text), {href});
const tag = (text, tone = "") => element("span", `tag ${tone}`, text);
const card = (id, heading, ...children) => withAll(element("section", "card", heading && element("h2", "", heading), children), {id});

/** "Ana, 4 Mar, 21:15". */
function signature({who, when}) {
  const time = new Date(when.replace(" ", "T").replace(" ", ""));
  return when ? `${who}, ${time.toLocaleString(undefined, {day: "numeric", month: "short", hour: "numeric", minute: "2-digit"})}` : who;
}

const PLAIN_LETTERS = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss", "th"];
const plainLetters = new Map();

/** The letter that someone without it on their keyboard would type: o for ø, and ss for ß. */
function plainLetter(letter) {
  if (!plainLetters.has(letter)) {
    plainLetters.set(letter, PLAIN_LETTERS.find(plain => collator.compare(plain, letter.toUpperCase()) === 0) ?? letter);
  }
  return plainLetters.get(letter);
}

const fold = text => text.normalize("NFD").toLowerCase().replace(/[\p{M}'’‘ʼ`´]/gu, "").replace(/[^ -~]/gu, plainLetter);

/** A test of folded text for every word of a query. */
function matcher(query) {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return folded => words.every(word => folded.includes(word));
}

function verdictTag(verdict) {
  const tag = element("span", "tag", verdict);
  tag.dataset.verdict = verdict;
  return tag;
}

/** Rows of words and a number, the last of which is the sum. */
const sumList = rows => element("ul", "sum", rows.map(
    ([what, points]) => element("li", "", element("span", "", what), element("span", "number", points))));

/** The rows for `sumList` that lead to the tests' score. */
const testRows = (groups, deductions) => [
  ...groups.map(([name, score, most]) => [name, `${score} / ${most}`]),
  ...deductions.map(([reason, points]) => [reason, `−${points}`]),
];

/** The same for the steps from there to the grade. The first has its number in its words. */
const stepRows = steps => steps.map(([text, total], at) => [text, at > 0 || steps.length === 1 ? `= ${total}` : ""]);
