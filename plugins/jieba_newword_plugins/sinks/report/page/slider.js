// The limit on the score. The slider steps through the rows that the other filters leave, not along the
// scale, on which scores bunch.

let sliderScores = [];

// At the side's own end the slider sets no limit.
const restingPlace = () => (byId("side").value === "above" ? 0 : sliderScores.length - 1);

function slide() {
  const place = byId("threshold").valueAsNumber;
  view.filter({ limit: place === restingPlace() ? null : { side: byId("side").value, score: sliderScores[place] } });
}

function sliderPlace() {
  if (!view.limit) return restingPlace();
  const { side, score } = view.limit;
  // Among equal scores the thumb stays where it is, or the arrow keys could not get past them.
  if (sliderScores[byId("threshold").valueAsNumber] === score) return byId("threshold").valueAsNumber;
  const next = sliderScores.findIndex((other) => (side === "above" ? other >= score : other > score));
  return next < 0 ? sliderScores.length - 1 : next - (side === "below");
}

byId("threshold").oninput = slide;
byId("threshold").onpointerup = focusTable;
onChoice(byId("side"), (side) => view.filter({ limit: view.limit && { ...view.limit, side } }));

view.watchers.list.push(() => {
  const shown = view.unlimited.filter((row) => !view.status || statusOf(row) === view.status);
  sliderScores = Float64Array.from(shown.map((row) => row.score).filter((score) => score !== null)).sort();
  fillMenu(byId("side"), "side", ["above", "below"], view.limit?.side ?? (byId("side").value || "above"));
  const place = sliderPlace();
  Object.assign(byId("threshold"), { max: Math.max(0, sliderScores.length - 1), value: place, disabled: !sliderScores.length });
  const bound = showScore(view.limit?.score ?? sliderScores[place]);
  byId("remaining").textContent = say("remaining", bound, whole(view.listed.length), whole(shown.length));
});
