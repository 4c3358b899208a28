// The table's columns, and what a row shows in each.

const SNIPPET_LEAD = 5;

function wordCell(row) {
  // In a hot or keyword list, where most words are known, the new ones are marked.
  const isNew = report.verb !== "discover" && row.new;
  return element(
    "span",
    corpusText("span.text", row.word),
    row.variant && corpusText("small.known", `= ${simplified(row.word)}`),
    isNew && element("small.badge", say("newMark")),
    row.origin && (row.origin !== "near" || view.search) && element("small.badge.origin", say(`origin.${row.origin}`)),
  );
}

function snippet(row) {
  const [sides] = sentencesOf(row);
  if (!sides) return "";
  const [before, after] = sides;
  const lead = [...before];
  const opening = lead.length > SNIPPET_LEAD + 1 ? `…${lead.slice(-SNIPPET_LEAD).join("")}` : before;
  return corpusText("span", opening, element("b", row.word), after);
}

function verdictButton(row, verdict, name, sign) {
  const pressed = verdictOf(row.word) === verdict;
  const made = button(`button.${name}`, sign, (event) => {
    event.stopPropagation();
    review.decide(pressed ? null : verdict, row, { still: true });
  });
  return withAttributes(made, { "aria-label": say(name), "aria-pressed": pressed, tabindex: -1 });
}

const CELLS = {
  status: (row) => element("span", verdictButton(row, true, "accept", "✓"), verdictButton(row, false, "reject", "✕")),
  word: wordCell,
  tag: (row) => tagOf(row.word),
  document: (row) => String(row.id ?? row.document ?? ""),
  period: (row) => row.period?.split("/")[0].replace("T", " "),
  trend: (row) => row.trend && element(`span.${row.trend}`, say(`trend.${row.trend}`)),
  score: (row) => showScore(row.score),
  count: (row) => whole(row.count),
  baseline_count: (row) => whole(row.baseline_count),
  ratio: (row) => (row.ratio ? `${roughly(row.ratio)}×` : MISSING),
  cohesion: (row) => fixed(1)(row.cohesion),
  freedom: (row) => fixed(1)(row.freedom),
  importance: (row) => fixed(3)(row.importance),
  series: (row) => row.series && seriesBars(row),
  sentences: snippet,
};

const LEFT_OUT = { hot: ["cohesion", "freedom", "importance"], keywords: ["importance"] }[report.verb] ?? [];
const hasColumn = (name) => name in COMPUTED || name in report.rows || name in (wordBlocks[0] ?? {});
const columns = Object.keys(CELLS).filter((name) => hasColumn(name) && !LEFT_OUT.includes(name));
