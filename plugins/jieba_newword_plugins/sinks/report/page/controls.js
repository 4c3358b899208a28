// The header, the filters and the footer.

const FACETS = ["variant", "status", "unit", "kind", "new", "new_to_period", "period"];

function facet(name) {
  const present = [...new Set(rows.map((row) => String(row[name] ?? "")))].filter(Boolean).sort();
  const values = name === "status" ? ["undecided", "accepted", "rejected"] : present;
  if (values.length < 2) return null;
  const choose = (value) => {
    view.filter({ facets: { ...view.facets, [name]: value } });
    byId("table").focus(); // so that the next key decides a word
  };
  return name === "variant" ? tabs(name, values, choose) : menu(name, ["", ...values], choose);
}

// Known words in the other script are never mixed with the finds.
function tabs(name, values, choose) {
  const buttons = values.map((value) => {
    const count = rows.filter((row) => String(row[name]) === value).length;
    const button = element("button", say(`${name}.${value}`), element("small", whole(count)));
    button.onclick = () => {
      choose(value);
      for (const other of buttons) other.setAttribute("aria-pressed", other === button);
    };
    return withAttributes(button, { "aria-pressed": view.facets[name] === value });
  });
  return withAttributes(element("div.tabs", ...buttons), { id: name });
}

function menu(name, values, choose) {
  const select = element("select", ...values.map((value) => new Option(say(`${name}.${value}`), value)));
  Object.assign(select, { id: name, value: view.facets[name] ?? "", onchange: () => choose(select.value) });
  return withAttributes(select, { "aria-label": say(`${name}.`) });
}

function translate() {
  document.documentElement.lang = chinese ? "zh" : "en";
  document.title = [say(report.verb), report.source, "jieba-newword"].filter(Boolean).join(" · ");
  const dated = /^\d/.test(report.window ?? "") && !report.rows.period;
  const periods = dated && say("periods", report.window, report.baseline).replaceAll(" to ", say("until"));
  byId("title").textContent = say(report.verb);
  byId("subtitle").textContent = [report.source, periods].filter(Boolean).join(" · ");
  for (const target of document.querySelectorAll("[data-say]")) target.textContent = say(target.dataset.say);
  for (const target of document.querySelectorAll("[data-name]")) target.setAttribute("aria-label", say(target.dataset.name));
  byId("search").placeholder = say("search");
  byId("facets").replaceChildren(...FACETS.map(facet).filter(Boolean));
}

function drawCounts() {
  const counts = { accepted: 0, rejected: 0, undecided: 0 };
  for (const word of words.values()) counts[statusOf(word)] += 1;
  byId("tally").textContent = say("tally", ...Object.values(counts).map(whole));
  for (const bar of byId("progress").children) bar.style.width = `${(100 * counts[bar.className]) / (words.size || 1)}%`;
  const least = showScore(scores[byId("threshold").value]);
  byId("remaining").textContent = say("remaining", least, whole(view.listed.length), whole(rows.length));
  const rest = view.undecided().length;
  byId("rest").textContent = say("rest", whole(rest));
  byId("accept-rest").disabled = byId("reject-rest").disabled = !rest;
  byId("accept").disabled = byId("reject").disabled = !view.listed.length;
  byId("undo").disabled = !decisions.history.length;
}

// The slider steps through the words, not along the scale, on which scores bunch.
byId("threshold").max = Math.max(0, scores.length - 1);
byId("threshold").oninput = ({ target }) => view.filter({ least: target.valueAsNumber ? scores[target.value] : -Infinity });
byId("threshold").onpointerup = () => byId("table").focus();
byId("search").oninput = ({ target }) => view.filter({ search: folded(target.value.trim()) });
byId("accept").onclick = () => view.decide(true);
byId("reject").onclick = () => view.decide(false);
byId("undo").onclick = () => view.undo();
byId("accept-rest").onclick = () => view.decideRest(true);
byId("reject-rest").onclick = () => view.decideRest(false);
byId("language").onclick = () => {
  chinese = !chinese;
  translate();
  view.refresh(view.current);
};

document.body.className = report.verb;
view.watchers.list.push(drawCounts);
translate();
