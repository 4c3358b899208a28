// Everything that the page says, in English and in Chinese. {0}, {1} ... stand for values.

const PHRASES = {
  discover: ["New words", "新词"],
  keywords: ["Keywords", "关键词"],
  hot: ["Hot words", "热词"],
  periods: ["{0} against {1}", "{0}，对比 {1}"],
  until: [" to ", " 至 "],
  otherLanguage: ["中文", "English"],
  tally: ["{0} accepted · {1} rejected · {2} to go", "已接受 {0} · 已拒绝 {1} · 待定 {2}"],
  saveLabels: ["↓ Labels", "↓ 标注"],
  saveDictionary: ["↓ Dictionary", "↓ 词典"],
  savedLabels: ["labels.tsv, decisions: {0}. Next time add --labels labels.tsv", "labels.tsv 含 {0} 条标注。下次运行时加上 --labels labels.tsv"],
  savedDictionary: ["userdict.txt, entries: {0}.", "userdict.txt 含 {0} 个词条。"],
  leftOut: ["Accepted, but no entry ({0}): {1}", "已接受但不能成为词条（{0}）：{1}"],
  unsaved: [
    "This browser is not keeping your decisions. Download the labels before you leave.",
    "浏览器无法保存标注，请在离开前下载标注文件。",
  ],

  search: ["Search", "搜索"],
  threshold: ["Least score", "最低得分"],
  remaining: ["score ≥ {0}: {1} of {2}", "得分 ≥ {0}：{1} / {2}"],
  table: ["Words", "词表"],
  noWords: ["The run listed no words.", "本次运行没有列出任何词。"],
  noMatch: ["No word passes these filters.", "没有符合筛选条件的词。"],
  accept: ["Accept", "接受"],
  reject: ["Reject", "拒绝"],
  undo: ["Undo", "撤销"],
  move: ["Move", "移动"],
  clear: ["Clear", "清除"],
  rest: ["{0} undecided in this list:", "当前列表中待定 {0} 个："],
  acceptRest: ["Accept all", "全部接受"],
  rejectRest: ["Reject all", "全部拒绝"],

  "status.": ["Any status", "全部状态"],
  "status.undecided": ["Undecided", "待定"],
  "status.accepted": ["Accepted", "已接受"],
  "status.rejected": ["Rejected", "已拒绝"],
  "variant.0": ["Finds", "新发现"],
  "variant.1": ["Variants", "繁简异体"],
  variant: ["Known in the other script", "已知词的繁简异体"],
  "unit.": ["Any unit", "词和术语"],
  "unit.word": ["Word", "词"],
  "unit.term": ["Term", "术语"],
  "kind.": ["Any kind", "全部类型"],
  "kind.latin": ["Latin", "字母数字"],
  "kind.unigram": ["One token", "一元词"],
  "kind.bigram": ["Two tokens", "二元词"],
  "new.": ["New or known", "新词和已知词"],
  "new.1": ["New word", "新词"],
  "new.0": ["Known", "已知词"],
  "new_to_period.": ["New or rising", "新出现和上升"],
  "new_to_period.1": ["New to the period", "本期新出现"],
  "new_to_period.0": ["Rising", "上升"],
  "period.": ["Any period", "全部时段"],

  status: ["Status", "状态"],
  word: ["Word", "词"],
  score: ["Score", "得分"],
  count: ["Count", "次数"],
  cohesion: ["Cohesion", "凝固度"],
  freedom: ["Freedom", "自由度"],
  importance: ["Importance", "重要度"],
  baseline_count: ["Before", "基线"],
  ratio: ["Rise", "涨幅"],
  period: ["Period", "时段"],
  first_seen: ["First seen {0}", "首见于 {0}"],
  newMark: ["new", "新"],
  series: ["Over time", "走势"],
  sentences: ["In the text", "例句"],
  jieba_whole: ["Cut whole", "完整切出"],
  entry: ["Entry", "词条"],

  cuts: ["jieba's cut", "jieba 分词"],
  before: ["Before", "之前"],
  after: ["After", "之后"],
  now: ["Now", "现在"],
  neighbours: ["Neighbours", "左右邻字"],
  left: ["Left", "左邻"],
  right: ["Right", "右邻"],
  boundary: ["boundary", "边界"],
  statistics: ["Statistics", "统计"],
  peak: ["peak {0}", "峰值 {0}"],

  "score.model": ["The model's probability that this is a word or a term.", "模型认为它是词或术语的概率。"],
  "score.trend": ["How sure the rise is: over 11 is hardly chance.", "上升的显著程度：超过 11 就很难是偶然。"],
  "score.TextRank": ["How central it is to the text; the first keyword has 1.", "在文本中的核心程度，首位关键词为 1。"],
  "score.other": ["By the scorer {0}; higher is better.", "由 {0} 打分，越高越好。"],
  "count.text": ["Occurrences in the text.", "在文本中出现的次数。"],
  "count.window": ["Occurrences in the window, after {0} in the baseline.", "窗口期内的次数，基线期为 {0} 次。"],
  "ratio.plain": ["Its rate in the window over that in the baseline.", "窗口期频率是基线期的多少倍。"],
  "importance.plain": ["How central it is to the text, by TextRank.", "在文本中的核心程度（TextRank）。"],
  "cohesion.plain": ["Its parts meet about {0}× as often as by chance.", "各部分连在一起的频率约为随机的 {0} 倍。"],
  "cohesion.single": ["One run of letters or digits has no parts.", "连续的字母或数字不可再分。"],
  "freedom.plain": ["Like a choice of {0} neighbours on its poorer side.", "较单调的一侧相当于有 {0} 种邻字。"],
  "freedom.none": ["On one side it always has the same neighbour.", "有一侧的邻字始终相同。"],
  "jieba_whole.plain": ["How often jieba gets it right already.", "jieba 目前把它切对的比例。"],
  noEntry: ["Cannot be an entry: {0}.", "不能成为词条：{0}。"],

  "withheld.already known": ["already known", "词典中已有"],
  "withheld.with characters that jieba never joins": ["has characters that jieba never joins", "含有 jieba 不会连接的字符"],
  "withheld.Latin, which jieba keeps whole anyway": ["Latin, which jieba keeps whole anyway", "jieba 本来就不切开字母和数字"],
  "withheld.would break a Latin word in this text": ["would break a Latin word in this text", "会切坏文本中的西文单词"],
  "withheld.would break a known word": ["would break a known word", "会切坏已知词"],

  plot: ["Cohesion against freedom: click a word, or drag a box", "凝固度与自由度：点击选词，拖动框选"],
  unbox: ["Clear the box", "取消框选"],
};

let chinese = /^zh\b/i.test(navigator.language);

function say(key, ...values) {
  // A plugin's own value, such as a new kind, has no phrase and is shown as it is.
  const phrase = PHRASES[key]?.[Number(chinese)] ?? key.slice(key.indexOf(".") + 1);
  return phrase.replace(/\{(\d)\}/g, (_, place) => values[place]);
}

const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fixed = (digits) => (value) => value?.toFixed(digits) ?? "–";
const whole = (value) => GROUPED.format(value);
const percent = (share) => `${Math.round(100 * share)}%`;
const roughly = (value) => (value < 9.95 ? value.toFixed(1) : whole(Number(value.toPrecision(2))));
