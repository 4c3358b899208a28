// The report's data, as one record for each word and one for each row. A word may have several rows.

const [lexicon, report, ...wordBlocks] = JSON.parse(byId("data").textContent);
const DEFAULT_TAG = "n";

function records(columns) {
  const entries = Object.entries(columns);
  return (columns.word ?? []).map((_, place) => {
    const record = {};
    for (const [name, values] of entries) record[name] = values[place];
    return record;
  });
}

const SIMPLIFIED = new Map(Object.entries(lexicon.simplified));
const simplified = (text) => Array.from(text, (character) => SIMPLIFIED.get(character) ?? character).join("");
const folded = (text) => simplified(text.normalize("NFKC").toLowerCase());

const words = new Map(wordBlocks.flatMap(records).map((record) => [record.word, record]));

// As in a run, a word in another letter case or width is the listed one.
const BY_LOWER_CASE = new Map([...words.keys()].map((word) => [word.toLowerCase(), word]));
const asListed = (word) => (words.has(word) ? word : (BY_LOWER_CASE.get(word.normalize("NFKC").toLowerCase()) ?? word));

// Among twenty keywords, a whole labels file would be in the way.
const EARLIER_TAB = report.verb === "discover" ? "finds" : "earlier";

// `origin` says where a row is from, if the run did not list it.
function makeRow(columns, tab, origin) {
  const row = { score: null, ...words.get(columns.word), ...columns, tab, origin, key: folded(columns.word) };
  if (row.event) row.group = `${row.period} ${row.event}`;
  return row;
}

// The rows of an event follow its best one.
function groupedByEvent(listed) {
  const groups = new Map();
  for (const row of listed) {
    const group = row.group ?? row;
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group).push(row);
  }
  return [...groups.values()].flat();
}

function reportRows() {
  const listed = records(report.rows).map((row) => makeRow(row, row.variant ? "variants" : "finds"));
  const near = records(report.near_misses).map((row) => makeRow(row, "near", "near"));
  const ranked = new Set([...listed, ...near].map((row) => row.word));
  const earlier = [...words.keys()].filter((word) => !ranked.has(word)).map((word) => makeRow({ word }, EARLIER_TAB, "labels"));
  return [...groupedByEvent(listed), ...near, ...earlier];
}

const rows = reportRows();
const runTags = new Map(rows.filter((row) => row.tag).map((row) => [row.word, row.tag]));

function scoreFormat() {
  const scores = rows.map((row) => row.score).filter((score) => score !== null);
  if (scores.every((score) => Number.isInteger(score) && score > 1)) return fixed(0);
  return fixed(scores.every((score) => Math.abs(score) <= 1) ? 3 : 1);
}

const showScore = scoreFormat();
