// Cohesion against freedom. A click picks a word, and a dragged box filters the table.

const PLOT_MARGIN = { left: 30, right: 10, top: 20, bottom: 22 };
const PICK_RADIUS = 14;
const LEAST_DRAG = 6;
const CROWD = 1500;
const PAUSE_MS = 250;

const canvas = document.querySelector("#plot canvas");
const isPlotted = (row) => Number.isFinite(row.cohesion) && Number.isFinite(row.freedom);
const points = rows.filter(isPlotted);
let across, up, redrawing;

function axis(name, from, to) {
  const low = Math.floor(points.reduce((least, row) => Math.min(least, row[name]), Infinity));
  const high = Math.floor(points.reduce((most, row) => Math.max(most, row[name]), -Infinity)) + 1;
  const step = Math.ceil((high - low) / Math.max(1, Math.abs(to - from) / 30));
  return {
    ticks: Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, tick) => low + tick * step),
    pixel: (value) => from + ((value - low) / (high - low)) * (to - from),
    value: (pixel) => low + ((pixel - from) / (to - from)) * (high - low),
  };
}

function drawAxes(pen, colour, width, height) {
  const { left, right, top, bottom } = PLOT_MARGIN;
  pen.fillStyle = colour("line");
  for (const tick of across.ticks) pen.fillRect(Math.round(across.pixel(tick)), top, 1, height - top - bottom);
  for (const tick of up.ticks) pen.fillRect(left, Math.round(up.pixel(tick)), width - left - right, 1);
  Object.assign(pen, { fillStyle: colour("soft"), font: `11px ${getComputedStyle(canvas).fontFamily}`, textBaseline: "middle" });
  pen.fillText(`↑ ${say("freedom")}`, left - 14, 8);
  pen.textAlign = "right";
  pen.fillText(`${say("cohesion")} →`, width - right, height - 9);
  for (const tick of up.ticks) pen.fillText(tick, left - 8, up.pixel(tick));
  pen.textAlign = "center";
  for (const tick of across.ticks) if (across.pixel(tick) < width - 90) pen.fillText(tick, across.pixel(tick), height - 9);
}

function drawPlot() {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (!points.length) return;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  across = axis("cohesion", PLOT_MARGIN.left, width - PLOT_MARGIN.right);
  up = axis("freedom", height - PLOT_MARGIN.bottom, PLOT_MARGIN.top);
  const pen = canvas.getContext("2d");
  const colour = (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`);
  pen.scale(devicePixelRatio, devicePixelRatio);
  drawAxes(pen, colour, width, height);

  const listed = new Set(view.listed);
  const layers = { faint: [], undecided: [], rejected: [], accepted: [] };
  for (const row of points) layers[listed.has(row) ? statusOf(row) : "faint"].push(row);
  for (const [name, layer] of Object.entries(layers)) {
    const crowded = layer.length > CROWD; // small squares draw several times faster than discs
    Object.assign(pen, { fillStyle: colour(name), globalAlpha: name === "undecided" ? 0.45 : 0.85 });
    for (const row of layer) {
      const [x, y] = [across.pixel(row.cohesion), up.pixel(row.freedom)];
      if (crowded) pen.fillRect(x - 1, y - 1, 2, 2);
      else {
        pen.beginPath();
        pen.arc(x, y, 2.8, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }
  drawBox(view.box);
  pin("current", view.current);
}

function drawBox(box) {
  byId("box").hidden = !box;
  byId("unbox").hidden = !view.box;
  if (!box) return;
  const [[left, right], [bottom, top]] = [box.cohesion.map(across.pixel), box.freedom.map(up.pixel)];
  styled(byId("box"), { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
}

function pin(id, row) {
  const marker = byId(id);
  marker.hidden = !row || !isPlotted(row);
  if (marker.hidden) return;
  const x = across.pixel(row.cohesion);
  marker.firstChild.textContent = row.word;
  marker.classList.toggle("leftward", x > canvas.clientWidth / 2);
  styled(marker, { left: `${x}px`, top: `${up.pixel(row.freedom)}px` });
}

function nearest({ offsetX, offsetY }) {
  let best = null;
  let least = PICK_RADIUS;
  for (const row of view.listed.filter(isPlotted)) {
    const distance = Math.hypot(across.pixel(row.cohesion) - offsetX, up.pixel(row.freedom) - offsetY);
    if (distance < least) {
      best = row;
      least = distance;
    }
  }
  return best;
}

let dragStart = null;

function draggedBox({ offsetX, offsetY }) {
  if (!dragStart || Math.hypot(offsetX - dragStart.x, offsetY - dragStart.y) < LEAST_DRAG) return null;
  const range = (scale, ...pixels) => pixels.map(scale.value).sort((a, b) => a - b);
  return { cohesion: range(across, dragStart.x, offsetX), freedom: range(up, dragStart.y, offsetY) };
}

canvas.onpointerdown = (event) => {
  dragStart = { x: event.offsetX, y: event.offsetY };
  canvas.setPointerCapture(event.pointerId);
};
canvas.onpointermove = (event) => (dragStart ? drawBox(draggedBox(event) ?? view.box) : pin("pointed", nearest(event)));
canvas.onpointerup = (event) => {
  const box = draggedBox(event);
  const row = nearest(event);
  dragStart = null;
  if (box) view.filter({ box });
  else if (row) view.moveTo(view.listed.indexOf(row));
};
canvas.onpointerleave = canvas.onpointercancel = () => {
  dragStart = null;
  drawBox(view.box);
  pin("pointed", null);
};
byId("unbox").onclick = () => view.filter({ box: null });

byId("plot").hidden = !points.length;
view.watchers.list.push(() => {
  // A crowded plot waits for a pause, so that it never holds up the keyboard.
  clearTimeout(redrawing);
  if (across && points.length > CROWD) redrawing = setTimeout(drawPlot, PAUSE_MS);
  else drawPlot();
});
view.watchers.cursor.push(() => pin("current", view.current));
new ResizeObserver(drawPlot).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").onchange = drawPlot;
