// The reviewer's decisions. They are kept as the steps that made them, so undo works after a reload.
//
// A label is { verdict, tag }: true accepts the word, false rejects it, and null leaves it open.
// A step is { said, at, changes }: a phrase with its values, the word that was current, and a list of
// { words, ...the parts of a label that they get }. It also has `guessed`, its [word, tag] pairs for `acceptedAs`.
// An import has `filedBefore` until the next download: what `filed` held for its words, as [word, label or null] pairs.

const OPEN = { verdict: null, tag: null };
const spelled = (label) => `${label.verdict} ${label.tag}`;
const isFilled = (label) => label.verdict !== null || label.tag !== null;
const overlaid = (under, over) => ({ verdict: over.verdict ?? under.verdict, tag: over.tag ?? under.tag });

const decisions = {
  // All local files may share one storage, so the name is the digest of the text that was mined.
  name: `corpus:${report.corpus}`,
  given: new Map(report.labels.map(([word, verdict, tag]) => [word, { verdict, tag }])),
  made: new Map(),
  steps: [],
  filed: new Map(), // each word's label when it last went to a file or came from one
  restored: [], // changes that lie under the steps: what an undo took back after it had gone to a file
  merged: [], // the digests of the --labels files that have been met
  acceptedAs: new Map(), // the guessed tags of accepted words, for a report that does not list them
  rejectedInLowerCase: null, // found when it is first needed after a change
  stored: null,
  kept: true,

  of(word) {
    return this.made.get(word) ?? this.given.get(word) ?? OPEN;
  },

  // With those of --labels, so that the download can replace that file.
  all() {
    return [...new Map([...this.given, ...this.made])].filter(([, label]) => isFilled(label));
  },

  // A run takes a rejection for every letter case of the word.
  rejectsInAnyCase(word) {
    this.rejectedInLowerCase ??= new Set(this.all().filter(([, label]) => label.verdict === false).map(([other]) => other.toLowerCase()));
    return this.rejectedInLowerCase.has(word.toLowerCase());
  },

  wouldChange(word, label) {
    return spelled(overlaid(this.of(word), label)) !== spelled(this.of(word));
  },

  isPending(word) {
    return spelled(this.of(word)) !== spelled(this.filed.get(word) ?? this.given.get(word) ?? OPEN);
  },

  touched() {
    return [...new Set([...this.made.keys(), ...this.filed.keys()])];
  },

  pending() {
    return this.touched().filter((word) => this.isPending(word));
  },

  // The parts of each label that were decided in this browser.
  ownParts() {
    const own = new Map();
    for (const { words, ...parts } of [...this.restored, ...this.steps.flatMap((step) => step.changes)]) {
      for (const word of words) own.set(word, { ...own.get(word), ...parts });
    }
    return own;
  },

  // The words whose own parts are as they were filed. The other parts come from --labels, which may be newer.
  filedAsMade() {
    const own = this.ownParts();
    const isAsFiled = ([word, filed]) => spelled({ ...filed, ...own.get(word) }) === spelled(filed);
    return new Set([...this.filed].filter(isAsFiled).map(([word]) => word));
  },

  take(step) {
    this.load();
    const accepted = step.changes.flatMap((change) => (change.verdict ? change.words : []));
    const isNew = ([word, tag]) => tag !== (this.acceptedAs.get(word) ?? DEFAULT_TAG);
    step.guessed = accepted.map((word) => [word, guessedTag(word, step.corrected)]).filter(isNew);
    this.steps.push(step);
    this.apply(step);
    this.save();
  },

  // What `find` returns with these changes made. They are not kept.
  supposing(changes, find) {
    this.apply({ changes });
    const found = find();
    this.replay();
    return found;
  },

  undo() {
    this.load();
    const step = this.steps.pop();
    this.replay();
    for (const [word, label] of step?.filedBefore ?? []) {
      if (label) this.filed.set(word, label);
      else this.filed.delete(word);
    }
    if (step && this.filed.size) this.keepUndone(step);
    this.save();
    return step;
  },

  // A file still holds what the step did. Without a decision to the contrary, a report made with it would do it again.
  keepUndone(step) {
    const own = this.ownParts();
    const changes = new Map(); // one for all the words that get the same part, which spares the storage
    const restore = (word, part, value) => {
      const key = `${part} ${value}`;
      if (!changes.has(key)) changes.set(key, { words: [], [part]: value });
      changes.get(key).words.push(word);
    };
    for (const { words: changed, ...parts } of step.changes) {
      for (const word of changed.filter((other) => this.filed.has(other))) {
        const label = this.of(word);
        const filed = this.filed.get(word);
        const isTakenBack = (part) => own.get(word)?.[part] === undefined && label[part] !== filed[part];
        for (const part of Object.keys(parts).filter(isTakenBack)) restore(word, part, label[part]);
      }
    }
    this.restored.push(...changes.values());
    this.apply({ changes: changes.values() });
  },

  markFiled(filedWords) {
    this.load();
    for (const word of filedWords) this.filed.set(word, this.of(word));
    this.save();
  },

  // The download holds what was imported, so undoing an import is now like any other undo.
  markDownloaded() {
    this.load();
    for (const step of this.steps) delete step.filedBefore;
    this.markFiled(this.touched());
  },

  apply(step) {
    this.rejectedInLowerCase = null;
    for (const [word, tag] of step.guessed ?? []) this.acceptedAs.set(word, tag);
    for (const { words: changed, ...parts } of step.changes) {
      for (const word of changed) this.made.set(word, { ...this.of(word), ...parts });
    }
  },

  replay() {
    this.made = new Map();
    this.acceptedAs = new Map();
    this.apply({ changes: this.restored });
    for (const step of this.steps) this.apply(step);
  },

  save() {
    const { steps, filed, restored, merged } = this;
    const text = JSON.stringify({ steps, filed: [...filed], restored, merged });
    this.kept = storage.write(this.name, text);
    if (this.kept) this.stored = text;
  },

  // Another tab may have written since. What the browser refused to keep must not be read over.
  load() {
    const text = storage.read(this.name);
    if (!text || text === this.stored || !this.kept) return;
    const { steps, filed, restored = [], merged } = JSON.parse(text);
    Object.assign(this, { steps, filed: new Map(filed), restored, merged, stored: text });
    this.replay();
  },
};

const STATUSES = new Map([[true, "accepted"], [false, "rejected"], [null, "undecided"]]);
const verdictOf = (word) => decisions.of(word).verdict;
const statusOf = (row) => STATUSES.get(verdictOf(row.word));
const runTag = (word) => runTags.get(word) ?? decisions.acceptedAs.get(word);
// A word that no run has tagged is taken to be like the one that it corrects.
const guessedTag = (word, corrected) => runTag(word) ?? runTag(corrected) ?? DEFAULT_TAG;
const tagOf = (word) => decisions.of(word).tag ?? runTag(word) ?? DEFAULT_TAG;

decisions.load();
