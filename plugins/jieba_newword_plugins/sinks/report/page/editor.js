// Correcting a word by moving its ends in a sentence, and typing one that is not listed.

const AUTOMATIC = "automatic";
const LONGEST_TYPED = 32;
const STOPS_A_WORD = /[\s，。！？；：、…,!?;“”「」（）()【】《》]/;

const editor = {
  row: null, // the row that is being corrected, if any
  sentences: [], // each as { characters, start, stop }
  chosen: 0,
  isTagChosen: false, // until it is, the menu shows the tag that the reviewer gave the word or the corrected row

  open(row, chosen = 0, text = "") {
    const sentence = ([before, after]) => {
      const start = [...before].length;
      return { characters: [...(before + row.word + after)], start, stop: start + [...row.word].length };
    };
    Object.assign(this, { row, chosen, isTagChosen: false, sentences: row ? sentencesOf(row).map(sentence) : [] });
    byId("editor-title").textContent = row ? say("correctWord", row.word) : say("addWord");
    byId("confirm").textContent = say(row ? "replace" : "accept");
    byId("in-sentences").hidden = !this.sentences.length;
    byId("passages").replaceChildren(...this.sentences.map(passage));
    byId("typed").value = row?.word ?? text;
    byId("editor").showModal();
    byId(this.sentences.length ? "passages" : "typed").focus();
    this.draw();
  },

  // Move the "start" or the "stop" towards a place, as far as the clause goes.
  moveEnd(end, place) {
    const sentence = this.sentences[this.chosen];
    if (!sentence) return;
    const { characters, start, stop } = sentence;
    const isInside = (character) => character && !STOPS_A_WORD.test(character);
    if (end === "start") {
      sentence.start = Math.min(Math.max(place, start), stop - 1);
      while (sentence.start > place && isInside(characters[sentence.start - 1])) sentence.start -= 1;
    } else {
      sentence.stop = Math.max(Math.min(place, stop), start + 1);
      while (sentence.stop < place && isInside(characters[sentence.stop])) sentence.stop += 1;
    }
    this.choose(this.chosen);
  },

  nudge(end, step) {
    this.moveEnd(end, this.sentences[this.chosen]?.[end] + step);
  },

  choose(chosen) {
    if (!this.sentences[chosen]) return;
    const { characters, start, stop } = this.sentences[chosen];
    this.chosen = chosen;
    byId("typed").value = characters.slice(start, stop).join("");
    this.draw();
  },

  // An input method may leave full-width letters, and spaces beside Chinese.
  get word() {
    const halfWidth = byId("typed").value.replace(/[０-９Ａ-Ｚａ-ｚ]/g, (character) => character.normalize("NFKC"));
    return asListed(halfWidth.replace(/\s+/g, " ").replace(/ ?(\p{Script=Han}) ?/gu, "$1").trim());
  },

  get tag() {
    return byId("typed-tag").value === AUTOMATIC ? null : byId("typed-tag").value;
  },

  get isTooLong() {
    return [...this.word].length > LONGEST_TYPED;
  },

  outcome() {
    if (!this.word) return "";
    if (this.isTooLong) return say("tooLong", LONGEST_TYPED);
    const { reason } = outcomeOf(this.word);
    if (reason) return say("noEntry", reason);
    const tag = this.tag ?? guessedTag(this.word, this.row?.word);
    const tagFor = (word) => (word === this.word ? tag : tagOf(word));
    // All the lines would change the dialog's height, and move the sentence under a drag.
    const [first, ...further] = entryLines([this.word], tagFor);
    return `${say("entry")}: ${first}${further.length ? ` … +${further.length}` : ""}`;
  },

  draw() {
    for (const [number, { start, stop }] of this.sentences.entries()) {
      const shown = byId("passages").children[number];
      shown.classList.toggle("chosen", number === this.chosen);
      for (const [place, character] of [...shown.children].entries()) {
        character.classList.toggle("inside", start <= place && place < stop);
        character.classList.toggle("start", place === start);
        character.classList.toggle("stop", place === stop - 1);
      }
    }
    const tag = decisions.of(this.word).tag ?? decisions.of(this.row?.word).tag ?? AUTOMATIC;
    if (!this.isTagChosen) fillTagMenu(byId("typed-tag"), tag, [AUTOMATIC, ...USUAL_TAGS]);
    // A correction rejects the old word, which the new one may need as a shield.
    const changes = this.row ? correction(this.row, this.word, this.tag) : [];
    byId("outcome").textContent = decisions.supposing(changes, () => this.outcome());
    byId("confirm").disabled = !this.word || this.isTooLong || this.word === this.row?.word;
  },

  confirm() {
    if (byId("confirm").disabled) return;
    byId("editor").close();
    if (this.row) review.correct(this.row, this.word, this.tag);
    else review.add(this.word, this.tag);
    focusTable();
  },
};

// A press brings the nearer end to the character under it, and holds that end until it is released.
function passage({ characters }, number) {
  const shown = corpusText("p", ...characters.map((character) => element("span", character)));
  const placeUnder = ({ clientX, clientY }) => [...shown.children].indexOf(document.elementFromPoint(clientX, clientY));
  let held = null;
  const drag = (event) => {
    const place = placeUnder(event);
    if (held && place >= 0) editor.moveEnd(held, held === "start" ? place : place + 1);
  };
  shown.onpointerdown = (event) => {
    const { start, stop } = editor.sentences[number];
    editor.choose(number);
    if (placeUnder(event) < 0) return;
    held = placeUnder(event) - start < stop - 1 - placeUnder(event) ? "start" : "stop";
    shown.setPointerCapture(event.pointerId);
    drag(event);
  };
  shown.onpointermove = drag;
  shown.onlostpointercapture = () => {
    held = null;
  };
  return shown;
}

for (const nudger of document.querySelectorAll("[data-end]")) {
  nudger.onclick = () => {
    editor.nudge(nudger.dataset.end, Number(nudger.dataset.step));
    byId("passages").focus(); // so that Enter confirms
  };
}
byId("typed").oninput = () => editor.draw();
byId("typed-tag").onchange = () => {
  editor.isTagChosen = true;
  editor.draw();
};
byId("confirm").onclick = () => editor.confirm();
byId("cancel").onclick = () => byId("editor").close();
