// The report's data, and the reviewer's decisions: true accepts a word, false rejects it, and null leaves it open.

const report = JSON.parse(byId("data").textContent);

// All local files may share one storage, so the key is the digest of this report's data.
const STORAGE_KEY = `jieba-newword:${byId("data").dataset.digest}`;

const decisions = {
  given: new Map(report.labels),
  made: new Map(),
  history: [],

  of(word) {
    return (this.made.has(word) ? this.made : this.given).get(word) ?? null;
  },

  // `row` is where undoing returns to.
  decide(words, verdict, row) {
    const earlier = words.map((word) => [word, this.of(word)]).filter(([, old]) => old !== verdict);
    if (!earlier.length) return;
    this.history.push({ earlier, row });
    this.store(earlier.map(([word]) => [word, verdict]));
  },

  undo() {
    const step = this.history.pop();
    if (step) this.store(step.earlier);
    return step?.row;
  },

  // With those of --labels, so that the download can replace that file.
  all() {
    return [...new Map([...this.given, ...this.made])].filter(([, verdict]) => verdict !== null);
  },

  store(changes) {
    for (const [word, verdict] of changes) this.made.set(word, verdict);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify([...this.made]));
    } catch {
      notify(say("unsaved"));
    }
  },

  load() {
    try {
      this.made = new Map(JSON.parse(localStorage.getItem(STORAGE_KEY)));
    } catch {
      notify(say("unsaved"));
    }
  },
};

const STATUSES = new Map([[true, "accepted"], [false, "rejected"], [null, "undecided"]]);
const statusOf = (row) => STATUSES.get(decisions.of(row.word));

decisions.load();
