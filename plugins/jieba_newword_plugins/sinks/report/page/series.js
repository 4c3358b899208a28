// A hot word's counts over time, as bars, with those of its window coloured.

function windowOf(row) {
  const labels = report.series_labels;
  if (!row.period) return [report.window_start, labels.length - 1];
  return row.period.split("/").map((day) => labels.indexOf(day));
}

function seriesBars(row) {
  const [first, last] = windowOf(row);
  const peak = Math.max(1, ...row.series);
  const bars = (inWindow) =>
    row.series
      .map((count, day) => (count && (first <= day && day <= last) === inWindow ? `M${day + 0.1} ${peak}v${-count}h.8v${count}z` : ""))
      .join("");
  const chart = shape("svg", { class: "series", viewBox: `0 0 ${row.series.length} ${peak}`, preserveAspectRatio: "none" });
  chart.append(
    shape("rect", { x: first, width: last - first + 1, height: peak }),
    shape("path", { d: bars(false) }),
    shape("path", { d: bars(true), class: "window" }),
  );
  return chart;
}

function seriesChart(row) {
  const label = (day) => say(report.series_labels.at(day));
  const point = (day) => `${label(day)}: ${whole(row.series[day])}`;
  const peak = say("peak", point(row.series.indexOf(Math.max(...row.series))));
  const [chart, reading] = [seriesBars(row), element("b", peak)];
  chart.onpointermove = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const day = Math.floor(((event.clientX - left) / width) * row.series.length);
    if (day in row.series) reading.textContent = point(day);
  };
  chart.onpointerleave = () => (reading.textContent = peak);
  return element("div.chart", chart, element("p", element("span", label(0)), reading, element("span", label(-1))));
}
