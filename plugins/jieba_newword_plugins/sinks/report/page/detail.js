// The current word's evidence: its sentences, jieba's cut, its neighbours and its statistics.

const ONE_LATIN_RUN = /^[\p{Script=Latin}\p{Nd}]+$/u;

const whyNoEntry = (row) => say(`withheld.${row.withheld ?? "already known"}`);
const section = (name, ...content) => element(`section.${name}`, element("h3", say(name)), ...content);
const labelled = (name, ...content) => element("p.labelled", element("span.label", say(name)), element("span", ...content));

function headline(row) {
  const facts = ["unit", "kind"].filter((name) => row[name]).map((name) => `${name}.${row[name]}`);
  if (row.variant) facts.push("variant");
  if ("new" in report.rows || !row.new) facts.push(`new.${row.new}`);
  if (row.new_to_period) facts.push("new_to_period.1");
  const status = statusOf(row);
  return element(
    "div.headline",
    corpusText("h2", row.word),
    ...facts.map((fact) => element("small.badge", say(fact))),
    row.first_seen && element("small.badge", say("first_seen", row.first_seen)),
    status !== "undecided" && element(`small.badge.${status}`, say(`status.${status}`)),
  );
}

// Offsets count code points, as Python does.
function tokenChips(tokens, start, word) {
  const stop = start + [...word].length;
  let position = 0;
  return tokens.map((token) => {
    const from = position;
    position += [...token].length;
    const kind = from === start && position === stop ? "whole" : from < stop && position > start ? "piece" : "";
    return token.trim() && corpusText(`span.token.${kind}`, token);
  });
}

function neighbourChips(counted, seen) {
  return counted.map(([unit, count]) => {
    const chip = element("span.neighbour", unit ? corpusText("span", unit) : element("i", say("boundary")), element("small", percent(count / seen)));
    chip.style.setProperty("--share", percent(count / seen));
    return chip;
  });
}

// Each is a name, a value and what the value means.
function statistics(row) {
  const scorer = `score.${report.scorer}`;
  const measured = row.cohesion !== null;
  return [
    ["score", showScore(row.score), say(scorer in PHRASES ? scorer : "score.other", report.scorer)],
    ["count", whole(row.count), row.series ? say("count.window", whole(row.baseline_count)) : say("count.text")],
    row.ratio && ["ratio", CELLS.ratio(row), say("ratio.plain")],
    row.importance && report.verb !== "keywords" && ["importance", CELLS.importance(row), say("importance.plain")],
    measured && ["cohesion", CELLS.cohesion(row), say(ONE_LATIN_RUN.test(row.word) ? "cohesion.single" : "cohesion.plain", roughly(Math.exp(row.cohesion)))],
    measured && ["freedom", CELLS.freedom(row), say(row.freedom > 1e-4 ? "freedom.plain" : "freedom.none", roughly(Math.exp(row.freedom)))],
    measured && ["jieba_whole", percent(row.jieba_whole), say("jieba_whole.plain")],
  ].filter(Boolean);
}

function evidence(row) {
  const [[start, before, after], [left, right, seen]] = [row.cuts, row.neighbours];
  const sentence = ([opening, ending]) => corpusText("p.sentence", opening, element("mark", row.word), ending);
  const statistic = ([name, value, meaning]) => labelled(name, element("b", value), element("span", meaning));
  return [
    headline(row),
    section("sentences", ...sentencesOf(row).map(sentence)),
    row.series && section("series", seriesChart(row)),
    section(
      "cuts",
      labelled(row.entry ? "before" : "now", ...tokenChips(before, start, row.word)),
      row.entry && labelled("after", ...tokenChips(after, start, row.word)),
      labelled("entry", row.entry ? corpusText("code", row.entry) : say("noEntry", whyNoEntry(row))),
    ),
    section("neighbours", labelled("left", ...neighbourChips(left, seen)), labelled("right", ...neighbourChips(right, seen))),
    section("statistics", ...statistics(row).map(statistic)),
  ].filter(Boolean);
}

view.watchers.cursor.push(() => byId("detail").replaceChildren(...(view.current ? evidence(view.current) : [])));
