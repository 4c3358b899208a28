// Dictionary entries. The run has calibrated those of its own words; a typed word gets its frequency here.
//
// jieba cuts a word whole when it is likelier than every way to split it. The report holds jieba's common
// words, and any other string has a frequency of at most RARE. That bounds the likelihood of each split.

const COMMON = new Map(Object.entries(lexicon.common));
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

// Why the word can have no entry, if so.
function withheldReason(word) {
  if (words.has(word)) return words.get(word).frequency ? null : (words.get(word).withheld ?? "already known");
  if ([...word].length === 1) return "one character";
  if (COMMON.has(word) && COMMON.get(word) >= leastWinning(word, new Map())) return "already known";
  if (/^[a-zA-Z0-9]+$/.test(word)) return "Latin, which jieba keeps whole anyway";
  return JOINABLE.test(word) ? null : "with characters that jieba never joins";
}

// An entry replaces jieba's frequency. A typed word may be one of its rare words, and so gets at least RARE.
const frequencyAlone = (word) => words.get(word)?.frequency ?? Math.max(RARE, leastWinning(word, new Map()));

const entryLine = (word, frequency = frequencyAlone(word), tag = tagOf(word)) => `${word} ${frequency} ${tag}`;

// jieba takes C位 and c位 for two words, so each spelling in the text has an entry.
function entriesOf(word) {
  const spellings = [[word, frequencyAlone(word)], ...(words.get(word)?.spellings ?? [])];
  return spellings.map(([spelling, frequency]) => ({ spelling, frequency, tag: tagOf(word) }));
}

// The run calibrated its finds against each other. Any other entry is a new rival to the words that hold it.
// A raised frequency matters to longer words in turn, so the shortest are settled first.
function entryLines(accepted) {
  const entries = new Map(accepted.flatMap(entriesOf).map((entry) => [entry.spelling, entry]));
  const frequencies = new Map([...entries.values()].map(({ spelling, frequency }) => [spelling, frequency]));
  const rivals = new Set(accepted.filter((word) => !words.has(word) || words.get(word).apart));
  for (const word of [...entries.keys()].sort((a, b) => a.length - b.length)) {
    if (partsOf(word).some((part) => rivals.has(part))) {
      frequencies.set(word, Math.max(frequencies.get(word), leastWinning(word, frequencies)));
    }
  }
  return [...entries.values()].map(({ spelling, tag }) => entryLine(spelling, frequencies.get(spelling), tag));
}

function partsOf(word) {
  const parts = [];
  for (let start = 0; start < word.length; start += 1) {
    for (let stop = start + 2; stop <= word.length; stop += 1) parts.push(word.slice(start, stop));
  }
  return parts;
}
