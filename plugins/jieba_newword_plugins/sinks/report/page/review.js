// What the reviewer can do. Each action is one step to undo.

const undoButton = () => button("button", say("undo"), review.undo);

// A step that changes more than the current row says what it did.
function takeStep(step, { announced = false } = {}) {
  decisions.take({ at: view.current?.word, ...step });
  if (!decisions.kept) notify(say("unsaved"));
  else if (announced) notify(say(...step.said), undoButton());
  else notify();
}

// Go to the next row of another word, or to the end. Under a status filter, `row` has left the list.
function movePast(row, options) {
  const later = new Set(view.listed.slice(view.listed.indexOf(row) + 1));
  view.narrow();
  const next = view.listed.findIndex((other) => later.has(other) && other.word !== row.word);
  view.draw(next < 0 ? view.listed.length : next, options);
}

// Go to the word's row, in whichever tab, if the filters let it be listed.
function showWord(word) {
  const row = view.current;
  const isWanted = (other) => other.word === word;
  view.narrow();
  const wanted = view.listed.find(isWanted) ?? view.all.find(isWanted);
  if (wanted && wanted.tab !== view.tab && !view.search) Object.assign(view, { tab: wanted.tab, limit: null });
  view.refresh(wanted, row);
}

// `tag` is null if the reviewer leaves it to the run.
const acceptance = (word, tag) => ({ words: [word], verdict: true, ...(tag !== decisions.of(word).tag && { tag }) });
const correction = (row, word, tag) => [{ words: [row.word], verdict: false }, acceptance(word, tag)];

const review = {
  decide(verdict, row = view.current, options = {}) {
    if (!row) return;
    if (verdict !== verdictOf(row.word)) {
      takeStep({ said: [`step.${STATUSES.get(verdict)}`, row.word], at: row.word, changes: [{ words: [row.word], verdict }] });
    }
    const staysListed = ["", "undecided"].includes(view.status);
    if (verdict === null && staysListed) view.draw(view.listed.indexOf(row), options);
    else movePast(row, options);
  },

  decideRest(verdict) {
    const rest = view.undecided();
    const said = [`step.all.${STATUSES.get(verdict)}`, whole(rest.length)];
    takeStep({ said, changes: [{ words: rest, verdict }] }, { announced: true });
    view.narrow();
    view.draw(view.listed.length, { still: true });
  },

  // The row stays listed for now, even against the tag filter: the menu may still be stepping through the tags.
  retag(tag) {
    const { word } = view.current;
    takeStep({ said: ["step.tagged", word, tag], changes: [{ words: [word], tag }] });
    view.draw(view.place, { still: true });
  },

  correct(row, word, tag) {
    const changes = correction(row, word, tag);
    takeStep({ said: ["step.corrected", row.word, word], at: row.word, typed: word, corrected: row.word, changes }, { announced: true });
    movePast(row);
  },

  add(word, tag) {
    takeStep({ said: ["step.added", word], typed: word, changes: [acceptance(word, tag)] }, { announced: true });
    showWord(word);
  },

  undo() {
    const step = decisions.undo();
    if (!step) return;
    const stays = (word, verdict) => verdict !== null && !decisions.made.has(word) && verdictOf(word) === verdict;
    const staying = step.changes.flatMap((change) => change.words.filter((word) => stays(word, change.verdict)));
    notify(say("undone", say(...step.said)), staying.length > 0 && say("stillGiven", named(staying)));
    showWord(step.at);
  },

  // Adopt a file's labels, as [word, label] pairs. Returns the words that this changes.
  // With `filedBefore`, an undo also forgets that they came from a file.
  adopt(name, labels, filedBefore) {
    const changes = labels
      .filter(([word, label]) => decisions.wouldChange(word, label))
      .map(([word, label]) => ({ words: [word], ...overlaid(decisions.of(word), label) }));
    if (changes.length) takeStep({ said: ["step.imported", name], changes, filedBefore });
    const agreed = labels.filter(([word, label]) => spelled(label) === spelled(decisions.of(word)));
    decisions.markFiled(agreed.map(([word]) => word));
    return changes.map((change) => change.words[0]);
  },
};
