// The two downloads, and importing a labels file.

const MOST_NAMED = 30;

function download(name, type, text) {
  const file = new Blob([text], { type: `${type};charset=utf-8` });
  const link = Object.assign(element("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const asText = (lines) => lines.map((line) => `${line}\n`).join("");

function saveLabels() {
  const labels = decisions.all();
  download("labels.tsv", "text/tab-separated-values", `\ufeff${asText(labelLines(labels))}`); // Excel needs the BOM
  decisions.markDownloaded();
  notify(say("savedLabels", whole(labels.length)));
  view.draw(view.place, { still: true });
}

function named(list) {
  const rest = list.length - MOST_NAMED;
  return list.slice(0, MOST_NAMED).join("、") + (rest > 0 ? ` … +${whole(rest)}` : "");
}

// Under the name of the --update file, the additions could be saved over it.
const DICTIONARY_NAME = report.kept ? `${report.kept.name.replace(/\.[^.]*$/, "")}-additions.txt` : "userdict.txt";

// Words with letters or digits come first: only they can cut into a Latin run.
function uncheckedAmong(entered) {
  const isMixed = (word) => /[a-zA-Z0-9]/.test(word);
  return entered.filter(isUnchecked).sort((a, b) => isMixed(b) - isMixed(a));
}

function saveDictionary() {
  const byReason = new Map([[null, []]]);
  for (const word of [...new Set(withOwnRows(rows).map((row) => row.word))].filter(verdictOf)) {
    const { reason } = outcomeOf(word);
    if (!byReason.has(reason)) byReason.set(reason, []);
    byReason.get(reason).push(word);
  }
  const [[, entered], ...leftOut] = byReason;
  const lines = entryLines(entered);
  const unchecked = uncheckedAmong(entered);
  download(DICTIONARY_NAME, "text/plain", asText(lines));
  notify(
    say("savedDictionary", DICTIONARY_NAME, whole(lines.length)),
    report.kept && say("onlyAdditions", report.kept.name),
    unchecked.length > 0 && say("savedUnchecked", named(unchecked)),
    ...leftOut.map(([reason, list]) => say("leftOut", reason, named(list))),
  );
}

function importLabels(name, text) {
  let labels;
  try {
    labels = readLabels(text);
  } catch (error) {
    return notify(say("notImported", name, error.message));
  }
  const filedBefore = labels.map(([word]) => [word, decisions.filed.get(word) ?? null]);
  const changed = review.adopt(name, labels, filedBefore);
  notify(say("imported", name, whole(labels.length), whole(changed.length)), changed.length > 0 && undoButton());
  view.refresh(view.current);
}

byId("save-labels").onclick = saveLabels;
byId("save-dictionary").onclick = saveDictionary;
byId("import").onclick = () => byId("import-file").click();
byId("import-file").onchange = ({ target }) => {
  const [file] = target.files;
  const reader = new FileReader(); // unlike file.text(), it knows UTF-16 by its BOM
  reader.onload = () => importLabels(file.name, reader.result);
  reader.readAsText(file);
  target.value = ""; // so that the same file can be chosen again
};

view.watchers.list.push(() => {
  const labels = decisions.all();
  const pending = decisions.pending().length;
  byId("pending").textContent = pending ? say("pending", whole(pending)) : "";
  byId("save-labels").dataset.pending = whole(pending);
  byId("save-labels").classList.toggle("pending", pending > 0);
  byId("save-labels").disabled = !labels.length && !pending;
  byId("save-dictionary").disabled = !labels.some(([, label]) => label.verdict);
});
