// Dictionary entries. The run has calibrated those of its own words; a typed word gets its frequency here.
//
// jieba cuts a word whole when it is likelier than every way to split it. The report holds the common words
// of jieba and of the --update file, and any other string has a frequency of at most RARE.
// That bounds the likelihood of each split.

const COMMON = new Map(Object.entries({ ...lexicon.common, ...report.kept?.common }));
const KEPT = new Set(report.kept?.words);
const BLOCKED = new Set(report.blocked);
const RARE = lexicon.rare;
const MARGIN = 1.001;
const JOINABLE = /^[\u4e00-\u9fd5a-zA-Z0-9+#&._%-]{2,}$/;

// The least frequency that wins, when the entries of `loaded` are in the dictionary too.
function leastWinning(word, loaded) {
  const share = (piece) => (loaded.get(piece) ?? COMMON.get(piece) ?? RARE) / lexicon.total;
  const likeliest = [1]; // for each length, the likeliest split of that much of the word
  for (let stop = 1; stop <= word.length; stop += 1) {
    const splits = likeliest.map((head, start) => (stop - start < word.length ? head * share(word.slice(start, stop)) : 0));
    likeliest.push(Math.max(...splits));
  }
  return Math.floor(likeliest.at(-1) * lexicon.total * MARGIN) + 1;
}

// Why the run's lists, or the shape of a word that it did not measure, allow no entry.
function unfitReason(word) {
  if (KEPT.has(word)) return "kept";
  if (BLOCKED.has(word)) return "blocked";
  if (words.has(word)) return null;
  if ([...word].length === 1) return "one character";
  if (COMMON.has(word) && COMMON.get(word) >= leastWinning(word, new Map())) return "already known";
  if (/^[a-zA-Z0-9]+$/.test(word)) return "Latin, which jieba keeps whole anyway";
  return JOINABLE.test(word) ? null : "with characters that jieba never joins";
}

// jieba takes C位 and c位 for two words, so each spelling in the text has an entry. One that would cut into
// a Latin run has shields: the longer entries, such as its editions, that must be written with it.
function spellingsOf(word) {
  // An entry replaces jieba's frequency. A typed word may be one of its rare words, and so gets at least RARE.
  const record = words.get(word) ?? { frequency: Math.max(RARE, leastWinning(word, new Map())) };
  const spellings = [[word, record.frequency], ...(record.spellings ?? [])].filter(([, frequency]) => frequency);
  return spellings.map(([spelling, frequency]) => ({ spelling, frequency, row: word, shields: record.shields?.[spelling] ?? [] }));
}

// Whether a run with the page's labels would leave out a shield of this word.
function isLost({ spelling, row, needs_no_label: needsNoLabel }, word) {
  if (decisions.rejectsInAnyCase(spelling)) return true;
  if (row === word || verdictOf(spelling)) return false;
  return !(verdictOf(row) ?? needsNoLabel);
}

// What accepting the word writes: its own entries and their shields, or else the reason why it has none.
function outcomeOf(word) {
  const without = (reason, ...values) => ({ own: [], shields: [], reason: say(`withheld.${reason}`, ...values) });
  const unfit = unfitReason(word);
  if (unfit) return without(unfit, report.kept?.name);
  const spellings = spellingsOf(word);
  if (!spellings.length) return without(words.get(word).withheld ?? "already known");
  const lostShield = (entry) => entry.shields.find((shield) => isLost(shield, word));
  const own = spellings.filter((entry) => !lostShield(entry));
  if (!own.length) return without("unshielded", lostShield(spellings[0]).spelling);
  return { own, shields: own.flatMap((entry) => entry.shields), reason: null };
}

// The run has not seen the word in the text, so it could not check what the entry does there.
const isUnchecked = (word) => !words.get(word)?.count;

// The lines that these words write. `tagFor` gives a word's tag.
//
// The run calibrated its finds against each other. Any other entry is a new rival to the words that hold it.
// A raised frequency matters to longer words in turn, so the shortest are settled first.
function entryLines(accepted, tagFor = tagOf) {
  const outcomes = accepted.map(outcomeOf);
  const entries = new Map(outcomes.flatMap(({ own }) => own).map((entry) => [entry.spelling, entry]));
  for (const shield of outcomes.flatMap(({ shields }) => shields)) {
    if (!entries.has(shield.spelling)) entries.set(shield.spelling, shield);
  }
  const frequencies = new Map([...entries.values()].map(({ spelling, frequency }) => [spelling, frequency]));
  const isRival = ({ row }) => !words.has(row) || words.get(row).apart;
  const rivals = new Set([...entries.values()].filter(isRival).map(({ spelling }) => spelling));
  for (const word of [...entries.keys()].sort((a, b) => a.length - b.length)) {
    if (partsOf(word).some((part) => rivals.has(part))) {
      frequencies.set(word, Math.max(frequencies.get(word), leastWinning(word, frequencies)));
    }
  }
  return [...entries.values()].map(({ spelling, row }) => `${spelling} ${frequencies.get(spelling)} ${tagFor(row)}`);
}

function partsOf(word) {
  const parts = [];
  for (let start = 0; start < word.length; start += 1) {
    for (let stop = start + 2; stop <= word.length; stop += 1) parts.push(word.slice(start, stop));
  }
  return parts;
}
