// The header and the footer.

function translate() {
  document.documentElement.lang = chinese ? "zh" : "en";
  document.title = [say(report.verb), report.source, "jieba-newword"].filter(Boolean).join(" · ");
  const dated = /^\d/.test(report.window ?? "") && !report.rows.period;
  const periods = dated && say("periods", report.window, report.baseline).replaceAll(" to ", say("until"));
  byId("title").textContent = say(report.verb);
  byId("subtitle").textContent = [periods, report.source].filter(Boolean).join(" · ");
  for (const target of document.querySelectorAll("[data-say]")) target.textContent = say(target.dataset.say);
  for (const target of document.querySelectorAll("[data-name]")) target.setAttribute("aria-label", say(target.dataset.name));
  byId("search").placeholder = say("search");
}

// The status menu does not narrow the tally, which would then stand still at "0 accepted" among the undecided.
function drawTally() {
  const counted = new Set(view.counted.map((row) => row.word));
  const counts = { accepted: 0, rejected: 0, undecided: 0 };
  for (const word of counted) counts[STATUSES.get(verdictOf(word))] += 1;
  byId("tally").textContent = say("tally", ...Object.values(counts).map(whole));
  for (const bar of byId("progress").children) bar.style.width = `${(100 * counts[bar.className]) / (counted.size || 1)}%`;
}

view.watchers.list.push(() => {
  drawTally();
  const rest = view.undecided().length;
  byId("rest").textContent = say("rest", whole(rest));
  for (const id of ["accept-rest", "reject-rest"]) byId(id).disabled = !rest;
  byId("undo").disabled = !decisions.steps.length;
});

view.watchers.cursor.push(() => {
  for (const id of ["accept", "reject", "correct"]) byId(id).disabled = !view.current;
});

byId("accept").onclick = () => review.decide(true);
byId("reject").onclick = () => review.decide(false);
byId("correct").onclick = () => editor.open(view.current);
byId("add").onclick = () => editor.open(null);
byId("undo").onclick = review.undo;
byId("accept-rest").onclick = () => review.decideRest(true);
byId("reject-rest").onclick = () => review.decideRest(false);
byId("language").onclick = () => {
  switchLanguage();
  translate();
  notify();
  view.draw(view.place);
};
