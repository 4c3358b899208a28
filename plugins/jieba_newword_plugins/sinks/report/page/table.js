// The table. Only the rows in sight exist as elements, so its length costs nothing.

const ROW_HEIGHT = 34;
const SPARE_ROWS = 6;
const SNIPPET_LEAD = 5;

// In a hot or keyword list, where most words are known, the new ones are marked.
const markNew = (row) => "new" in report.rows && row.new && element("small.badge", say("newMark"));

function snippet(row) {
  if (!row.sentences.length) return "";
  const [before, after] = sentencesOf(row)[0];
  const lead = [...before];
  const opening = lead.length > SNIPPET_LEAD + 1 ? `…${lead.slice(-SNIPPET_LEAD).join("")}` : before;
  return corpusText("span", opening, element("b", row.word), after);
}

// A word may be hot in several periods, and only the row's own example is sure to come from its period.
function sentencesOf(row) {
  const start = row.period ? row.example.indexOf(row.word) : -1;
  if (start < 0) return row.sentences;
  const own = [row.example.slice(0, start), row.example.slice(start + row.word.length)];
  return [own, ...row.sentences.filter((sides) => !row.example.includes(sides.join(row.word)))].slice(0, 3);
}

function verdictButton(row, verdict, name, sign) {
  const pressed = decisions.of(row.word) === verdict;
  const button = withAttributes(element(`button.${name}`, sign), { "aria-label": say(name), "aria-pressed": pressed, tabindex: -1 });
  button.onclick = (event) => {
    event.stopPropagation();
    view.decide(pressed ? null : verdict, row);
    byId("table").focus();
  };
  return button;
}

const CELLS = {
  status: (row) => element("span", verdictButton(row, true, "accept", "✓"), verdictButton(row, false, "reject", "✕")),
  word: (row) => element("span", corpusText("span.text", row.word), markNew(row)),
  period: (row) => row.period.split("/")[0],
  score: (row) => showScore(row.score),
  count: (row) => whole(row.count),
  baseline_count: (row) => whole(row.baseline_count),
  ratio: (row) => `${roughly(row.ratio)}×`,
  cohesion: (row) => fixed(1)(row.cohesion),
  freedom: (row) => fixed(1)(row.freedom),
  importance: (row) => fixed(3)(row.importance),
  series: seriesBars,
  sentences: snippet,
};
const UNSORTED = ["series", "sentences"];
const LEFT_OUT = { hot: ["cohesion", "freedom", "importance"], keywords: ["importance"] }[report.verb] ?? [];
const columns = Object.keys(CELLS).filter(
  (name) => name === "status" || ((name in report.rows || name in report.words) && !LEFT_OUT.includes(name)),
);

function heading(name) {
  const sign = view.order?.name === name ? view.order.sign : 0;
  const sortable = rows.length && !UNSORTED.includes(name);
  const label = element(sortable ? "button" : "span", say(name), ["↓", "", "↑"][sign + 1]);
  if (sortable) {
    label.onclick = () => {
      view.sortBy(name);
      byId("table").focus();
    };
  }
  const sort = ["descending", "none", "ascending"][sign + 1];
  return withAttributes(element(`div.${name}`, label), { role: "columnheader", "aria-sort": sort });
}

function tableRow(row, place) {
  const cells = columns.map((name) => withAttributes(element(`div.${name}`, CELLS[name](row)), { role: "gridcell" }));
  const made = element(`div.row.${statusOf(row)}`, ...cells);
  made.onclick = () => view.moveTo(place);
  withAttributes(made, { id: `row-${place}`, role: "row", "aria-rowindex": place + 2, "aria-selected": place === view.place });
  return styled(made, { top: `${place * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
}

function drawRows() {
  const { scrollTop, clientHeight } = byId("scroller");
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const stop = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
  byId("rows").replaceChildren(...view.listed.slice(first, stop).map((row, offset) => tableRow(row, first + offset)));
}

const pageRows = () => Math.max(1, Math.floor(byId("scroller").clientHeight / ROW_HEIGHT) - 1);

view.watchers.list.push(() => {
  byId("headings").replaceChildren(...columns.map(heading));
  byId("table").setAttribute("aria-rowcount", view.listed.length + 1);
  styled(byId("rows"), { height: `${view.listed.length * ROW_HEIGHT}px` });
  Object.assign(byId("empty"), { hidden: view.listed.length > 0, textContent: say(rows.length ? "noMatch" : "noWords") });
});

view.watchers.cursor.push(() => {
  const [scroller, top] = [byId("scroller"), view.place * ROW_HEIGHT];
  const ahead = Math.min(4, Math.ceil(pageRows() / 2)) * ROW_HEIGHT; // the next words stay in sight
  scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + ahead - scroller.clientHeight));
  byId("table").setAttribute("aria-activedescendant", `row-${view.place}`);
  drawRows();
});

byId("scroller").onscroll = drawRows;
new ResizeObserver(drawRows).observe(byId("scroller"));
