// Opening the page, and leaving it.

// A --labels file that this browser has not met is newer than the decisions that were downloaded before it,
// and may have been edited. It does not override a decision that was never downloaded.
function mergeGivenLabels() {
  if (!decisions.given.size || decisions.merged.includes(report.labels_digest)) return;
  decisions.merged.push(report.labels_digest);
  const older = decisions.filedAsMade();
  const changed = review.adopt("--labels", [...decisions.given].filter(([word]) => older.has(word)));
  if (changed) notify(say("merged", whole(changed)), undoButton());
}

// A report on the same text, in another tab.
addEventListener("storage", () => {
  const row = view.current;
  decisions.load();
  view.narrow();
  view.draw(row ? view.find(row) : view.listed.length, { still: true });
});

addEventListener("beforeunload", (event) => {
  if (!decisions.kept && decisions.pending().length) event.preventDefault();
});

document.body.className = report.verb;
translate();
mergeGivenLabels();
view.refresh();
