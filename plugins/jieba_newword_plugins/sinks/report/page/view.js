// Which rows are listed, in which order, and which is current. Each part of the page watches this.

const COMPUTED = { status: statusOf, tag: (row) => tagOf(row.word) };
const valueOf = (row, name) => (name in COMPUTED ? COMPUTED[name](row) : row[name]);
const isOpen = (row) => verdictOf(row.word) === null;

// Rows for the words that only the decisions know: typed or imported ones, and those of other reports on this text.
const ownRows = new Map();

function ownRow(word) {
  if (!ownRows.has(word)) ownRows.set(word, makeRow({ word }, EARLIER_TAB, "page"));
  return ownRows.get(word);
}

// A typed word follows the row at which it was typed. The others come last.
function withOwnRows(sorted) {
  const waiting = new Set([...decisions.made.keys()].filter((word) => !words.has(word)));
  for (const word of decisions.restored.flatMap((change) => change.words)) {
    if (waiting.has(word) && !isFilled(decisions.of(word))) waiting.delete(word); // its step was undone
  }
  if (!waiting.size) return sorted;
  const followers = new Map();
  for (const step of decisions.steps.filter(({ typed }) => waiting.has(typed))) {
    followers.set(step.at, [step.typed, ...(followers.get(step.at) ?? [])]);
  }
  const typed = new Set([...followers.values()].flat());
  const all = [];
  const place = (row) => {
    all.push(row);
    for (const word of followers.get(row.word) ?? []) {
      if (waiting.delete(word)) place(Object.assign(ownRow(word), { tab: row.tab }));
    }
  };
  sorted.forEach(place);
  for (const word of waiting) {
    if (waiting.delete(word)) place(typed.has(word) ? Object.assign(ownRow(word), { tab: "finds" }) : ownRow(word));
  }
  return all;
}

// Rows without a value come last.
function sortedRows(name, sign, isText) {
  const compare = isText ? new Intl.Collator("zh", { numeric: true }).compare : (a, b) => a - b;
  const hasValue = (row) => (valueOf(row, name) ?? null) !== null;
  const valued = rows.filter(hasValue).sort((a, b) => sign * compare(valueOf(a, name), valueOf(b, name)));
  return [...valued, ...rows.filter((row) => !hasValue(row))];
}

const view = {
  tab: ["finds", "variants"].find((tab) => rows.some((row) => row.tab === tab)) ?? "finds",
  search: "",
  facets: {},
  status: "",
  box: null,
  limit: null, // { side, score }
  order: null,
  sorted: rows,

  // Each is the part of the one before that passes a further filter.
  all: [],
  unlimited: [],
  counted: [],
  listed: [],

  place: 0, // one past the last row is the end of the list, where keys decide nothing
  watchers: { list: [], cursor: [] },

  get current() {
    return this.listed[this.place];
  },

  narrow() {
    const facets = Object.entries(this.facets).filter(([, value]) => value);
    const sides = Object.entries(this.box ?? {});
    const sought = (row) => (this.search ? row.key.includes(this.search) : row.tab === this.tab);
    const chosen = (row) => facets.every(([name, value]) => String(valueOf(row, name)) === value);
    const boxed = (row) => sides.every(([name, [low, high]]) => low <= (row[name] ?? NaN) && row[name] <= high);
    const within = ({ score }) => score !== null && (this.limit.side === "above" ? score >= this.limit.score : score <= this.limit.score);
    this.all = withOwnRows(this.sorted);
    this.unlimited = this.all.filter((row) => sought(row) && chosen(row) && boxed(row));
    this.counted = this.limit ? this.unlimited.filter(within) : this.unlimited;
    this.listed = this.status ? this.counted.filter((row) => statusOf(row) === this.status) : this.counted;
  },

  // The place of the first of `wanted` that is listed, or else of the first undecided row.
  find(...wanted) {
    const place = wanted.map((row) => this.listed.indexOf(row)).find((found) => found >= 0);
    return place ?? Math.max(0, this.listed.findIndex(isOpen));
  },

  refresh(...wanted) {
    this.narrow();
    this.draw(this.find(...wanted));
  },

  draw(place, options) {
    for (const watcher of this.watchers.list) watcher();
    this.moveTo(place, options);
  },

  // With `still`, the list does not scroll: the pointer is on it, and must stay on the same word.
  moveTo(place, { still = false } = {}) {
    this.place = Math.max(0, Math.min(place, this.listed.length));
    for (const watcher of this.watchers.cursor) watcher(still);
  },

  moveBy(steps) {
    this.moveTo(Math.min(this.place + steps, Math.max(this.place, this.listed.length - 1)));
  },

  filter(changes) {
    const row = this.current;
    Object.assign(this, changes);
    this.refresh(row);
  },

  // One way, then the other, and then in the run's order again.
  sortBy(name) {
    const isText = rows.some((row) => typeof valueOf(row, name) === "string");
    const firstSign = isText ? 1 : -1;
    const sign = this.order?.name === name ? -this.order.sign : firstSign;
    const isThirdTime = this.order?.name === name && sign === firstSign;
    this.order = isThirdTime ? null : { name, sign };
    this.sorted = isThirdTime ? rows : sortedRows(name, sign, isText);
    this.narrow();
    this.draw(0);
  },

  undecided() {
    return [...new Set(this.listed.filter(isOpen).map((row) => row.word))];
  },
};
