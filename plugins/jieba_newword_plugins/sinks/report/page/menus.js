// Menus that give the keyboard back to the table.

// Replacing the options would close a menu that is open, so equal ones stay.
function fillMenu(select, name, values, chosen) {
  const options = values.map((value) => new Option(say(`${name}.${value}`), value));
  const texts = (list) => Array.from(list, (option) => option.text).join();
  if (texts(options) !== texts(select.options)) select.replaceChildren(...options);
  select.value = chosen;
}

const fillTagMenu = (select, tag, offered = USUAL_TAGS) => fillMenu(select, "tag", [...new Set([...offered, tag])], tag);

// A key changes a closed menu at once, and more keys may follow: they must not reach the table and decide words.
function onChoice(select, choose) {
  let typing = false;
  select.onkeydown = () => {
    typing = true;
  };
  select.onpointerdown = select.onblur = () => {
    typing = false;
  };
  select.onchange = () => {
    choose(select.value);
    if (!typing) focusTable();
  };
}
