// The tabs, and the menus that narrow the list.

const TABS = ["finds", "variants", "near", "earlier"];
const FACETS = ["tag", "unit", "kind", "new", "trend", "new_to_period", "period"];

function valuesOf(name, among) {
  const values = new Set(among.map((row) => valueOf(row, name) ?? ""));
  return [...values].map(String).filter(Boolean).sort();
}

const tabName = (tab) => say(tab === "finds" && report.verb !== "discover" ? report.verb : `tab.${tab}`);

function tabButton(tab, count) {
  const made = button("button.repeatable", tabName(tab), () => {
    leaveSearch();
    view.filter({ tab, limit: null }); // a limit for one tab's scores would hide all of another's
    focusTable();
  });
  made.append(element("small", whole(count)));
  return withAttributes(made, { "aria-pressed": tab === view.tab && !view.search });
}

function drawTabs() {
  const counts = TABS.map((tab) => [tab, view.all.filter((row) => row.tab === tab).length]);
  const shown = counts.filter(([tab, count]) => count || tab === view.tab);
  byId("tabs").replaceChildren(...shown.map(([tab, count]) => tabButton(tab, count)));
  byId("tabs").hidden = shown.length < 2;
}

// Only the tags can change, so the other menus' values are found once.
function facetMenu(name) {
  const select = withAttributes(element("select"), { id: name });
  const fixedValues = name === "tag" ? null : valuesOf(name, rows);
  onChoice(select, (value) => view.filter({ facets: { ...view.facets, [name]: value } }));
  view.watchers.list.push(() => {
    const chosen = view.facets[name] ?? "";
    const values = fixedValues ?? valuesOf(name, view.all);
    fillMenu(select, name, [...new Set(["", ...values, chosen])], chosen);
    select.hidden = values.length < 2 && !chosen;
    select.setAttribute("aria-label", say(`${name}.`));
  });
  return select;
}

byId("facets").append(...FACETS.map(facetMenu));
onChoice(byId("status"), (status) => view.filter({ status }));

// A small screen keeps the menus, the slider and the bulk steps behind one button.
byId("filters").onclick = () => byId("filters").setAttribute("aria-expanded", document.body.classList.toggle("filtering"));

view.watchers.list.push(() => {
  drawTabs();
  fillMenu(byId("status"), "status", ["", "undecided", "accepted", "rejected"], view.status);
  const active = [view.status, view.limit, view.box, ...Object.values(view.facets)].filter(Boolean).length;
  byId("filters").textContent = active ? `${say("filters")} · ${active}` : say("filters");
});
