// Phrases in the chosen language, and numbers as the page writes them.

let chinese = /^zh\b/i.test(storage.read("language") ?? navigator.language);

function switchLanguage() {
  chinese = !chinese;
  storage.write("language", chinese ? "zh" : "en");
}

function say(key, ...values) {
  // A plugin's own value, such as a new kind, has no phrase and is shown as it is.
  const phrase = PHRASES[key]?.[Number(chinese)] ?? key.slice(key.indexOf(".") + 1);
  return phrase.replace(/\{(\d)\}/g, (_, place) => values[place]);
}

const MISSING = "–";
const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fixed = (digits) => (value) => value?.toFixed(digits) ?? MISSING;
const whole = (value) => (Number.isFinite(value) ? GROUPED.format(value) : MISSING);
const percent = (share) => `${Math.round(100 * share)}%`;
const roughly = (value) => (value < 9.95 ? value.toFixed(1) : whole(Number(value.toPrecision(2))));
