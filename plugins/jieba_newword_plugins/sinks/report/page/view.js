// Which rows are listed, in which order, and which is current. Each part of the page watches this.

function records(columns) {
  const names = Object.keys(columns);
  return columns.word.map((_, place) => Object.fromEntries(names.map((name) => [name, columns[name][place]])));
}

const folded = (text) => text.normalize("NFKC").toLowerCase();
const words = new Map(records(report.words).map((record) => [record.word, record]));
const rows = records(report.rows).map((row) => Object.assign(row, words.get(row.word), { key: folded(row.word) }));
for (const row of rows) row.new ??= Number(!row.known);

const scores = rows.map((row) => row.score).filter((score) => score !== null).sort((a, b) => a - b);
const showScore = scores.every((score) => Number.isInteger(score) && score > 1) ? fixed(0) : fixed(scores.every((score) => Math.abs(score) <= 1) ? 3 : 1);
const valueOf = (row, name) => (name === "status" ? statusOf(row) : row[name]);

const view = {
  search: "",
  facets: { variant: rows.some((row) => row.variant === 0) ? "0" : "" },
  least: -Infinity,
  box: null,
  order: null,
  sorted: rows,
  listed: [],
  place: 0,
  watchers: { list: [], cursor: [] },

  get current() {
    return this.listed[this.place];
  },

  passes(row) {
    const inBox = ([name, [low, high]]) => row[name] !== null && low <= row[name] && row[name] <= high;
    return (
      (row.score ?? -Infinity) >= this.least &&
      row.key.includes(this.search) &&
      (!this.box || Object.entries(this.box).every(inBox))
    );
  },

  // The cursor goes to the first of `wanted` that is listed, or else to the first undecided row.
  refresh(...wanted) {
    const facets = Object.entries(this.facets).filter(([, value]) => value);
    const chosen = (row) => facets.every(([name, value]) => String(valueOf(row, name)) === value);
    this.listed = this.sorted.filter((row) => this.passes(row) && chosen(row));
    const place = wanted.map((row) => this.listed.indexOf(row)).find((found) => found >= 0);
    for (const watcher of this.watchers.list) watcher();
    this.moveTo(place ?? this.listed.findIndex((row) => decisions.of(row.word) === null));
  },

  moveTo(place) {
    this.place = Math.max(0, Math.min(place, this.listed.length - 1));
    for (const watcher of this.watchers.cursor) watcher();
  },

  filter(changes) {
    Object.assign(this, changes).refresh(this.current);
  },

  sortBy(name) {
    const isText = typeof valueOf(rows[0], name) === "string";
    const sign = this.order?.name === name ? -this.order.sign : isText ? 1 : -1;
    const compare = isText ? new Intl.Collator("zh").compare : (a, b) => (a ?? -1e308) - (b ?? -1e308);
    this.order = { name, sign };
    this.sorted = [...rows].sort((a, b) => sign * compare(valueOf(a, name), valueOf(b, name)));
    this.refresh();
    this.moveTo(0);
  },

  decide(verdict, row = this.current) {
    if (!row) return;
    const place = this.listed.indexOf(row);
    decisions.decide([row.word], verdict, row);
    // Under a status filter the row leaves the list, and so do the other rows of its word.
    const next = this.listed.find((other, later) => later > place && other.word !== row.word);
    this.refresh(verdict === null ? row : next, row, next, this.listed[place - 1]);
  },

  undecided() {
    const open = this.listed.map((row) => row.word).filter((word) => decisions.of(word) === null);
    return words.size < rows.length ? [...new Set(open)] : open;
  },

  decideRest(verdict) {
    decisions.decide(this.undecided(), verdict, this.current);
    this.refresh(this.current);
  },

  undo() {
    this.refresh(decisions.undo(), this.current);
  },
};

// The same report in another tab.
addEventListener("storage", () => {
  decisions.load();
  view.refresh(view.current);
});
addEventListener("DOMContentLoaded", () => view.refresh());
