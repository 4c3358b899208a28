// Opening the page, and leaving it.

function withLabel(word) {
  const parts = [say(`status.${statusOf({ word })}`), decisions.of(word).tag];
  return `${word} (${parts.filter(Boolean).join(", ")})`;
}

// A --labels file that this browser has not met may have been edited, so it overrides the decisions that were
// downloaded, and no others. It may also be an older download, so the page names what it changes.
function mergeGivenLabels() {
  if (!decisions.given.size || decisions.merged.includes(report.labels_digest)) return [];
  decisions.merged.push(report.labels_digest);
  const older = decisions.filedAsMade();
  return review.adopt("--labels", [...decisions.given].filter(([word]) => older.has(word)));
}

function announceMerge(changed) {
  const stays = ([word, label]) => decisions.isPending(word) && decisions.wouldChange(word, label);
  const staying = [...decisions.given].filter(stays).map(([word]) => word);
  notify(
    changed.length > 0 && say("merged", named(changed.map(withLabel))),
    changed.length > 0 && undoButton(),
    staying.length > 0 && say("notMerged", named(staying.map(withLabel))),
  );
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
announceMerge(mergeGivenLabels());
view.refresh();
