// Searching all the tabs, in either script.

let beforeSearch = null; // the row and the scroll position to go back to

function search() {
  // Under an input method, the key that opens the search may also be typed into it.
  const text = folded(byId("search").value.replace(/^[/／、]/, "").trim());
  if (text === view.search) return;
  if (!view.search) beforeSearch = { row: view.current, scrollTop: byId("scroller").scrollTop };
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
