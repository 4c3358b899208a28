// How jieba cuts the text around a word, without the new entries and with them.

const CUT_REACH = 4; // the least number of characters shown on each side of the word

// A row's `cuts` are the number of a sentence, and a digit for each of its characters: 1 if stock jieba
// starts a token there, 2 if it does with the entries, and 3 if both do.
const STOCK = 1;
const EXTENDED = 2;

// The tokens of one cut. The passage ends where both cuts agree, so that no token is shown in part.
function tokenChips(row, cut) {
  const [number, digits] = row.cuts;
  const [before, after] = words.get(row.word).sentences[number] ?? ["", ""];
  const characters = [...(before + row.word + after)];
  const start = [...before].length;
  const stop = start + [...row.word].length;
  const marks = `${digits}3`;
  const first = marks.lastIndexOf("3", start - CUT_REACH);
  const last = marks.indexOf("3", Math.min(stop + CUT_REACH, characters.length));
  const edges = [...marks].flatMap((digit, place) => (digit & cut && first <= place && place <= last ? [place] : []));
  return edges.slice(1).map((to, place) => {
    const from = edges[place];
    const token = characters.slice(from, to).join("");
    const overlap = from < stop && to > start ? "piece" : "";
    return token.trim() && corpusText(`span.token.${from === start && to === stop ? "whole" : overlap}`, token);
  });
}
