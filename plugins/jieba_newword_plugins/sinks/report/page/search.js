// Searching all the tabs, in either script.

const NO_FILTERS = { facets: {}, status: "", box: null, limit: null };

let beforeSearch = null; // the row, the scroll position and the filters to go back to

// The filters would hide the word that is sought, so they wait until the search ends.
function startSearch() {
  const { current, facets, status, box, limit } = view;
  beforeSearch = { row: current, scrollTop: byId("scroller").scrollTop, filters: { facets, status, box, limit } };
  Object.assign(view, NO_FILTERS);
}

// A filter that was chosen during the search stays.
function restoreFilters({ facets, status, box, limit }) {
  const chosen = Object.entries(view.facets).filter(([, value]) => value);
  view.facets = { ...facets, ...Object.fromEntries(chosen) };
  view.status ||= status;
  view.box ??= box;
  view.limit ??= limit;
}

function search() {
  // Under an input method, the key that opens the search may also be typed into it.
  const text = folded(byId("search").value.replace(/^[/／、]/, "").trim());
  if (text === view.search) return;
  if (!view.search) startSearch();
  if (!text) restoreFilters(beforeSearch.filters);
  view.search = text;
  view.narrow();
  if (text) return view.draw(Math.max(0, view.listed.findIndex((row) => row.key === text)));
  view.draw(view.find(beforeSearch.row));
  byId("scroller").scrollTop = beforeSearch.scrollTop;
  scrollToCursor();
}

function leaveSearch() {
  byId("search").value = "";
  search();
  focusTable();
}

// Pinyin that is still being composed is no search yet.
byId("search").oninput = (event) => event.isComposing || search();
byId("search").addEventListener("compositionend", search);
