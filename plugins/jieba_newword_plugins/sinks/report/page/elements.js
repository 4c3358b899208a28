// Building the page. Strings only ever become text nodes, so corpus text cannot become markup.

const byId = (id) => document.getElementById(id);

function element(description, ...children) {
  const [tag, ...classes] = description.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  made.append(...children.filter(Boolean));
  return made;
}

// The language picks the glyphs, whatever the interface speaks.
const corpusText = (description, ...children) => Object.assign(element(description, ...children), { lang: "zh" });

function withAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

const shape = (tag, attributes) => withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

function styled(target, style) {
  Object.assign(target.style, style);
  return target;
}

function button(description, label, action) {
  return Object.assign(element(description, label), { onclick: action });
}

// The notice floats over the page: if it pushed the rows aside, the next click would meet another word.
function notify(...parts) {
  const shown = parts.filter(Boolean).map((part) => (typeof part === "string" ? element("span", part) : part));
  byId("notice").replaceChildren(...shown);
  byId("notice").hidden = !shown.length;
}

byId("notice").onclick = ({ target }) => {
  if (!target.matches("button") && getSelection().isCollapsed) notify();
};
