// The two downloads.

const MOST_NAMED = 30;

function download(name, type, lines) {
  const file = new Blob(lines.map((line) => `${line}\n`), { type: `${type};charset=utf-8` });
  const link = Object.assign(element("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A leading apostrophe keeps a spreadsheet from running the word as a formula.
function spreadsheetCell(word) {
  const text = word.replace(/^(?=[=+\-@])/, "'");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

byId("save-labels").onclick = () => {
  const lines = decisions.all().map(([word, verdict]) => `${spreadsheetCell(word)}\t${Number(verdict)}`);
  download("labels.tsv", "text/tab-separated-values", ["\ufeffword\tlabel", ...lines]); // Excel needs the BOM
  notify(say("savedLabels", whole(lines.length)));
};

byId("save-dictionary").onclick = () => {
  const accepted = [...words.values()].filter((record) => decisions.of(record.word));
  const lines = accepted.map((record) => record.entry).filter(Boolean);
  const leftOut = new Map();
  for (const record of accepted.filter(({ entry }) => !entry)) {
    const reason = whyNoEntry(record);
    if (!leftOut.has(reason)) leftOut.set(reason, []);
    leftOut.get(reason).push(record.word);
  }
  const named = (list) => list.slice(0, MOST_NAMED).join("、") + (list.length > MOST_NAMED ? ` … +${whole(list.length - MOST_NAMED)}` : "");
  download("userdict.txt", "text/plain", lines);
  notify(say("savedDictionary", whole(lines.length)), ...[...leftOut].map(([reason, list]) => say("leftOut", reason, named(list))));
};

view.watchers.list.push(() => {
  byId("save-labels").disabled = !decisions.all().length;
  byId("save-dictionary").disabled = !rows.some((row) => decisions.of(row.word));
});
