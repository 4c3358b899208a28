// A word's sentences, each as the text before the word and the text after it.

const MOST_SENTENCES = 3;

function around(word, text) {
  const start = text.indexOf(word);
  return start < 0 ? null : [text.slice(0, start), text.slice(start + word.length)];
}

// A word that the run never saw may stand in the sentences of others.
function borrowedSentences(word) {
  const found = new Set();
  for (const record of words.values()) {
    for (const sides of record.sentences) {
      const text = sides.join(record.word);
      if (text.includes(word)) found.add(text);
    }
    if (found.size >= MOST_SENTENCES) break;
  }
  return [...found].slice(0, MOST_SENTENCES).map((text) => around(word, text));
}

const ownExample = (row) => around(row.word, row.example ?? "");

function sentencesOf(row) {
  row.sentences ??= borrowedSentences(row.word);
  const own = ownExample(row);
  if (!own) return row.sentences;
  if (row.period) return [own]; // the word's other sentences may come from any period
  const isRepeat = (sides) => row.example.includes(sides.join(row.word).replace(/^…|…$/g, ""));
  return [own, ...row.sentences.filter((sides) => !isRepeat(sides))].slice(0, MOST_SENTENCES);
}
