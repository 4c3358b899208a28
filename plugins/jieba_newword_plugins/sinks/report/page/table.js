// The table. Only the rows in sight exist as elements, so its length costs nothing.

const ROW_HEIGHT = 34;
const SPARE_ROWS = 6;
const ROWS_AHEAD = 3;
const UNSORTED = ["series", "sentences"];

const focusTable = () => byId("table").focus({ preventScroll: true }); // so that the next key decides a word
const pageRows = () => Math.max(1, Math.floor(byId("scroller").clientHeight / ROW_HEIGHT) - 1);

function heading(name) {
  const sign = view.order?.name === name ? view.order.sign : 0;
  const text = say(name) + ["↓", "", "↑"][sign + 1];
  const sort = () => {
    view.sortBy(name);
    focusTable();
  };
  const label = UNSORTED.includes(name) ? element("span", text) : button("button.repeatable", text, sort);
  return withAttributes(element(`div.${name}`, label), { role: "columnheader", "aria-sort": ["descending", "none", "ascending"][sign + 1] });
}

function wordRow(row, place) {
  const cells = columns.map((name) => withAttributes(element(`div.${name}`, CELLS[name](row)), { role: "gridcell" }));
  const follows = row.group && row.group === view.listed[place - 1]?.group;
  return element(`div.row.${statusOf(row)}.${follows ? "follower" : ""}`, ...cells);
}

function tableRow(place) {
  const row = view.listed[place];
  const made = row ? wordRow(row, place) : element("div.row.end", withAttributes(element("span", say("end")), { role: "gridcell" }));
  made.onclick = () => view.moveTo(place, { still: true });
  withAttributes(made, { id: `row-${place}`, role: "row", "aria-rowindex": place + 2, "aria-selected": place === view.place });
  return styled(made, { top: `${place * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
}

// With the row that marks the end.
const rowCount = () => (view.listed.length ? view.listed.length + 1 : 0);

function drawRows() {
  const { scrollTop, clientHeight } = byId("scroller");
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const stop = Math.min(rowCount(), Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
  byId("rows").replaceChildren(...Array.from({ length: stop - first }, (_, offset) => tableRow(first + offset)));
}

// The next words stay in sight too.
function scrollToCursor() {
  const scroller = byId("scroller");
  const top = view.place * ROW_HEIGHT;
  const bottom = top + (1 + Math.min(ROWS_AHEAD, Math.floor(pageRows() / 2))) * ROW_HEIGHT;
  scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, bottom - scroller.clientHeight));
}

view.watchers.list.push(() => {
  byId("headings").replaceChildren(...columns.map(heading));
  byId("table").setAttribute("aria-rowcount", rowCount() + 1);
  styled(byId("rows"), { height: `${rowCount() * ROW_HEIGHT}px` });
  byId("empty").hidden = view.listed.length > 0;
  byId("empty").textContent = say(view.search || view.all.some((row) => row.tab === view.tab) ? "noMatch" : "noWords");
});

view.watchers.cursor.push((still) => {
  if (!still) scrollToCursor();
  byId("table").setAttribute("aria-activedescendant", `row-${view.place}`);
  drawRows();
});

byId("scroller").onscroll = drawRows;
new ResizeObserver(drawRows).observe(byId("scroller"));
