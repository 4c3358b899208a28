// The current word's evidence: its sentences, jieba's cut, its neighbours and its statistics.

const ONE_LATIN_RUN = /^[\p{Script=Latin}\p{Nd}]+$/u;

const section = (name, ...content) => element(`section.${name}`, element("h3", say(name)), ...content);
const labelled = (name, ...content) => element("p.labelled", element("span.label", say(name)), element("span", ...content));

function facts(row) {
  const phrases = ["origin", "unit", "kind", "trend"].filter((name) => row[name]).map((name) => say(`${name}.${row[name]}`));
  if (row.variant) phrases.push(say("variantOf", simplified(row.word)));
  if (row.known || "new" in row) phrases.push(say(`new.${row.new ?? 0}`));
  if (row.new_to_period) phrases.push(say("new_to_period.1"));
  if (row.first_seen) phrases.push(say("first_seen", row.first_seen));
  const status = statusOf(row);
  const badges = phrases.map((phrase) => element("small.badge", phrase));
  return isOpen(row) ? badges : [...badges, element(`small.badge.${status}`, say(`status.${status}`))];
}

// A click on a sentence starts to correct the word there, unless it ends a selection.
function sentenceLines(row) {
  const lines = sentencesOf(row).map(([before, after], number) => {
    const line = corpusText("p.sentence", before, element("mark", row.word), after);
    if (number === 0 && row.example_date && ownExample(row)) line.append(element("small", row.example_date));
    line.onclick = () => getSelection().isCollapsed && editor.open(row, number);
    return line;
  });
  return lines.length ? lines : [element("p.quiet", say("noSentence"))];
}

function eventSection(row) {
  const members = row.group ? rows.filter((other) => other.group === row.group) : [];
  const chip = (other) => corpusText(`span.token.${other === row ? "piece" : ""}`, other.word);
  return members.length > 1 && section("event", element("p.chips", ...members.map(chip)));
}

function cutSection(row) {
  const { reason } = outcomeOf(row.word);
  const lines = entryLines([row.word]).map((line) => corpusText("code", line));
  return section(
    "cuts",
    row.cuts && labelled(reason ? "now" : "before", ...tokenChips(row, STOCK)),
    row.cuts && !reason && labelled("after", ...tokenChips(row, EXTENDED)),
    reason ? labelled("entry", say("noEntry", reason)) : labelled("entry", ...lines),
    !reason && isUnchecked(row.word) && element("p.quiet", say("unchecked")),
  );
}

function neighbourSection(row) {
  const [left, right, seen] = row.neighbours ?? [];
  const chip = ([unit, count]) => {
    const name = unit ? corpusText("span", unit) : element("i", say("boundary"));
    const made = element("span.neighbour", name, element("small", percent(count / seen)));
    made.style.setProperty("--share", percent(count / seen));
    return made;
  };
  return seen && section("neighbours", labelled("left", ...left.map(chip)), labelled("right", ...right.map(chip)));
}

function statisticSection(row) {
  const scorer = `score.${report.scorer}`;
  const measured = Number.isFinite(row.cohesion) && Number.isFinite(row.freedom);
  const line = (name, value, meaning) => labelled(name, element("b", value), element("span", meaning));
  const countMeaning = "document" in row ? "count.document" : "count.text";
  const lines = [
    row.score !== null && line("score", showScore(row.score), say(scorer in PHRASES ? scorer : "score.other", report.scorer)),
    "count" in row && line("count", whole(row.count), say(row.series ? "count.window" : countMeaning, whole(row.baseline_count))),
    row.ratio && line("ratio", CELLS.ratio(row), say("ratio.plain")),
    row.importance && report.verb !== "keywords" && line("importance", CELLS.importance(row), say("importance.plain")),
    measured && line("cohesion", CELLS.cohesion(row), say(ONE_LATIN_RUN.test(row.word) ? "cohesion.single" : "cohesion.plain", roughly(Math.exp(row.cohesion)))),
    measured && line("freedom", CELLS.freedom(row), say(row.freedom > 1e-4 ? "freedom.plain" : "freedom.none", roughly(Math.exp(row.freedom)))),
    measured && line("jieba_whole", percent(row.jieba_whole), say("jieba_whole.plain")),
  ];
  return lines.some(Boolean) && section("statistics", ...lines);
}

function evidence(row) {
  return [
    section("sentences", ...sentenceLines(row)),
    eventSection(row),
    row.series && section("rates", seriesChart(row)),
    cutSection(row),
    neighbourSection(row),
    statisticSection(row),
  ];
}

// What stands in for the evidence at the end of the list, or when it is empty.
function ending() {
  const sought = byId("search").value.trim();
  const open = view.undecided().length;
  const isMissing = () => view.search && !view.all.some((row) => row.key === view.search);
  if (!view.listed.length) return [isMissing() && button("button", say("addSought", sought), () => editor.open(null, 0, sought))];
  const toFirst = () => {
    view.moveTo(view.find());
    focusTable();
  };
  return [element("h3", say("end")), open ? button("button", say("firstOpen", whole(open)), toFirst) : element("p", say("allDecided"))];
}

let shownRow = null;

view.watchers.cursor.push(() => {
  const row = view.current;
  byId("headline").hidden = !row;
  byId("word").textContent = row?.word ?? "";
  byId("evidence").replaceChildren(row ? element("div", ...evidence(row)) : element("div.ending", ...ending()));
  if (row) {
    byId("facts").replaceChildren(...facts(row));
    fillTagMenu(byId("retag"), tagOf(row.word));
  }
  // Which of the two scrolls depends on the layout.
  if (row !== shownRow) for (const pane of [byId("detail"), byId("detail").parentElement]) pane.scrollTop = 0;
  shownRow = row;
});

onChoice(byId("retag"), review.retag);
