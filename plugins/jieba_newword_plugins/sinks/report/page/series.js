// A hot word's share of the text over time, as bars, with those of its window coloured.

// A step with very little text counts as having this much of the usual amount, or one mention would tower.
const LEAST_SIZE = 0.25;

const windowOf = (row) => report.period_spans?.[row.period] ?? [report.window_start, report.series_labels.length - 1];

function steadySizes(sizes) {
  const filled = sizes.filter(Boolean).sort((a, b) => a - b);
  const usual = filled[Math.floor((filled.length - 1) / 2)];
  return sizes.map((size) => Math.max(size, LEAST_SIZE * usual));
}

const SERIES_SIZES = steadySizes(report.series_sizes ?? []);

// The tallest bar is 1.
function heightsOf(row) {
  const rates = row.series.map((count, step) => count / SERIES_SIZES[step]);
  const peak = rates.reduce((most, rate) => Math.max(most, rate), Number.MIN_VALUE);
  return rates.map((rate) => rate / peak);
}

function seriesBars(row) {
  const [first, last] = windowOf(row);
  const heights = heightsOf(row);
  const bar = (height, step) => `M${step + 0.1} 1v${-height}h.8v${height}z`;
  const bars = (inWindow) => heights.map((height, step) => (height && (first <= step && step <= last) === inWindow ? bar(height, step) : "")).join("");
  const chart = shape("svg", { class: "series", viewBox: `0 0 ${heights.length} 1`, preserveAspectRatio: "none" });
  chart.append(
    shape("rect", { x: first, width: last - first + 1, height: 1 }),
    shape("path", { d: bars(false) }),
    shape("path", { d: bars(true), class: "window" }),
  );
  return chart;
}

function seriesChart(row) {
  const label = (step) => say(report.series_labels.at(step));
  const point = (step) => `${label(step)}: ${whole(row.series[step])}`;
  const peak = say("peak", point(Math.max(0, heightsOf(row).indexOf(1))));
  const chart = seriesBars(row);
  const reading = element("b", peak);
  chart.onpointermove = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const step = Math.floor(((event.clientX - left) / width) * row.series.length);
    if (step in row.series) reading.textContent = point(step);
  };
  chart.onpointerleave = () => {
    reading.textContent = peak;
  };
  return element("div.chart", chart, element("p", element("span", label(0)), reading, element("span", label(-1))));
}
