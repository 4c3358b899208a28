// The labels file: writing it, and reading it as it was downloaded or as a spreadsheet saved it.

const YES = ["1", "y", "yes", "true", "accept", "accepted", "是", "对", "接受", "保留", "√", "✓"];
const NO = ["0", "n", "no", "false", "reject", "rejected", "否", "错", "拒绝", "删除", "×", "x", "✗"];
const HEADINGS = {
  word: ["word", "词", "词语"],
  label: ["label", "标注", "标签", "decision", "keep", "ok", "accept", "是否保留"],
  tag: ["tag", "词性", "詞性"],
};
const OUR_HEADING = /^[a-z0-9_]+$/;
const TAG_NAMES = new Map(Object.entries({ 名词: "n", 人名: "nr", 地名: "ns", 机构名: "nt", 专名: "nz", 动词: "v", 动名词: "vn", 形容词: "a", 副词: "d", 成语: "i" }));
const USUAL_TAGS = [...TAG_NAMES.values()];
const BLANK = /^(-|nan|nat|<na>|na|#?n\/a|none|null|\\n)$/i; // as data frames and databases write an empty cell
const SEPARATORS = ["\t", ";", ",", "|"]; // a tie goes to the earlier one: with semicolons, a comma may be decimal
const TYPED_SEPARATOR = /\s*[,;，；]\s*|\s+/;
const QUOTED_WORD = /^"([^"]+)"([\s,;，；].*)$/;
const SAMPLE_LINES = 1000;

// A leading apostrophe keeps a spreadsheet from running the word as a formula.
function spreadsheetCell(word) {
  const text = word.replace(/^(?=[=+\-@])/, "'");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function labelLines(labels) {
  const table = labels.map(([word, { verdict, tag }]) => [spreadsheetCell(word), verdict === null ? "" : Number(verdict), tag ?? ""]);
  const width = labels.some(([, label]) => label.tag) ? 3 : 2;
  return [Object.keys(HEADINGS), ...table].map((cells) => cells.slice(0, width).join("\t"));
}

// true, false, or null for anything else.
function verdictIn(cell) {
  const text = cell.normalize("NFKC").toLowerCase().replace(/^([01])[.,]0+$/, "$1");
  return YES.includes(text) || (NO.includes(text) ? false : null);
}

function splitAt(line, separator) {
  const cell = new RegExp(`(?:^|[${separator}]) *(?:"((?:[^"]|"")*)"(?=\\s*(?:$|[${separator}]))|([^${separator}]*))`, "g");
  // The space lets a first cell be empty.
  return Array.from(` ${line}`.matchAll(cell), ([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain).trim());
}

// A word in quotes may hold spaces.
function typedCells(line) {
  const quoted = line.match(QUOTED_WORD);
  return quoted ? [quoted[1], ...quoted[2].split(TYPED_SEPARATOR).slice(1)] : line.split(TYPED_SEPARATOR);
}

// A row without the file's separator was typed by hand.
function cellsOf(line, separator) {
  const cells = splitAt(line, separator);
  return cells.length === 1 ? typedCells(cells[0]) : cells;
}

// As in a run: the separator that reveals the most decisions or, failing that, splits the most rows.
// One that reveals no more than tabs do is only punctuation in the notes of typed rows.
function separatorOf(lines) {
  const fits = SEPARATORS.map((separator) => {
    const split = lines.slice(0, SAMPLE_LINES).map((line) => splitAt(line, separator)).filter((cells) => cells.length > 1);
    const decided = split.filter((cells) => cells.some((cell) => verdictIn(cell) !== null));
    return { separator, decided: decided.length, split: split.length, headed: split.some((cells) => columnsIn(cells)?.headed) };
  });
  const [tabs] = fits;
  const [best] = fits.sort((a, b) => b.decided - a.decided || b.split - a.split);
  const revealsMore = best.decided > tabs.decided || (best.headed && !tabs.headed);
  return revealsMore ? best.separator : tabs.separator;
}

// The columns that a row's headings name or, for a row that is a decision, the first filled one and the next two.
function columnsIn(cells) {
  const headings = cells.map((cell) => cell.toLowerCase());
  const [word, label, tag] = Object.values(HEADINGS).map((names) => headings.indexOf(names.find((name) => headings.includes(name))));
  const scored = cells[word + 1] === "score" && cells[word + 2] === "count";
  if (word >= 0 && (label >= 0 || tag >= 0)) return { word, label, tag, headed: true, scored };
  const first = cells.findIndex(Boolean);
  // A lone 0 or 1 is a label without its word, or a data frame's column number.
  const isDecision = first >= 0 && !/^[01]$/.test(cells[first]) && verdictIn(cells[first + 1] ?? "") !== null;
  return isDecision ? { word: first, label: first + 1, tag: first + 2, headed: false } : null;
}

// The first line of the table, below any title, with its columns.
function findTable(lines, separator) {
  for (const [first, line] of lines.entries()) {
    const columns = columnsIn(cellsOf(line, separator));
    if (columns) return { first, columns };
  }
  throw new Error(say("labels.empty"));
}

// A file may hold tags alone. But yes and no beside the word are labels, and elsewhere they may be meant so.
function labelColumn([headings, ...table], columns) {
  const width = table.reduce((most, cells) => Math.max(most, cells.length), headings.length);
  for (let column = 0; column < width; column += 1) {
    const heading = headings[column] ?? "";
    const answers = table.map((cells) => (cells[column] ?? "").replace(BLANK, "")).filter(Boolean);
    if ([columns.word, columns.tag].includes(column) || !answers.length || answers.some((cell) => verdictIn(cell) === null)) continue;
    if (column === columns.word + 1 && heading !== "score") return column;
    const isCountOrTag = answers.length === table.length && ["1", "n"].some((value) => answers.every((cell) => cell === value));
    if (!isCountOrTag && !OUR_HEADING.test(heading)) throw new Error(say("labels.heading", column + 1));
  }
  return -1;
}

// Without headings, the third cell may be a note.
function tagIn(cell, headed) {
  if (!headed) return USUAL_TAGS.includes(cell) ? cell : null;
  return /^[a-z]+$/i.test(cell) ? cell.toLowerCase() : (TAG_NAMES.get(cell) ?? null);
}

// The columns of a decision that was typed under a table of ours, whose own rows have a count after the score.
function addedBelow(cells, table) {
  const isTheTables = /^\d[\d.,]*$/.test(cells[table.word + 2] ?? "") || (cells[table.label] ?? "").replace(BLANK, "");
  return table.scored && !isTheTables ? columnsIn(cells) : null;
}

// A line's word and label, or null if it cannot be read.
function labelIn(line, separator, table) {
  const cells = cellsOf(line, separator);
  const columns = addedBelow(cells, table) ?? table;
  const word = cells[columns.word] ?? "";
  const [answer, tag] = [columns.label, columns.tag].map((column) => (cells[column] ?? "").replace(BLANK, ""));
  const label = { verdict: verdictIn(answer), tag: tagIn(tag, columns.headed) };
  const badAnswer = answer && (!word || label.verdict === null);
  const badTag = columns.headed && tag && !label.tag;
  const otherSeparator = cells.length === 1 && SEPARATORS.some((other) => columnsIn(splitAt(line, other)));
  return badAnswer || badTag || otherSeparator ? null : { word: asListed(word.replace(/^'(?=[=+\-@])/, "")), label };
}

const linesOf = (text) => text.split("\n").map((line) => (line.startsWith("# ") ? "" : line));

// Two stray quotes in notes make one cell. A real note starts with text, and has no line as wide as a row.
function hidesARow(quotedCell, separator, width) {
  const [first, ...later] = quotedCell.slice(1, -1).split("\n").map((line) => splitAt(line, separator));
  return later.some((line) => columnsIn(line) && (!first[0] || line.length === width));
}

// A note in quotes may hold line ends. They move to the end of its row, so that every row keeps its line's number.
function withWholeRows(text, separator) {
  const quoted = new RegExp(`(?<=^|[${separator}])"(?:[^"]|"")*"(?=$|[${separator}])`, "g");
  return text.replace(new RegExp(`(?:${quoted.source}|.)+`, "gm"), (row, start) => {
    const width = row.replace(quoted, "").split(separator).length;
    if (row.match(quoted)?.some((cell) => hidesARow(cell, separator, width))) {
      throw new Error(say("labels.quote", text.slice(0, start).split("\n").length));
    }
    return row.replaceAll("\n", " ") + row.replace(/[^\n]/g, "");
  });
}

// [word, label] pairs. A bad line throws, so a file is taken whole or not at all.
function readLabels(text) {
  if (/[\ufffd\0]/.test(text)) throw new Error(say("labels.encoding"));
  const plain = text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
  const separator = separatorOf(linesOf(plain));
  const lines = linesOf(withWholeRows(plain, separator));
  const { first, columns } = findTable(lines, separator);
  if (columns.label < 0) columns.label = labelColumn(lines.slice(first).filter(Boolean).map((line) => cellsOf(line, separator)), columns);
  const labels = new Map();
  for (const [place, line] of lines.entries()) {
    if (place < first || columnsIn(cellsOf(line, separator))?.headed) continue;
    const read = labelIn(line, separator, columns);
    if (!read) throw new Error(say("labels.row", place + 1));
    const earlier = labels.get(read.word) ?? OPEN;
    const label = overlaid(earlier, read.label);
    if (spelled(label) !== spelled(overlaid(read.label, earlier))) throw new Error(say("labels.clash", place + 1, read.word));
    if (read.word && isFilled(label)) labels.set(read.word, label);
  }
  return [...labels];
}
