"""The examples of docs/plugins.md, run as the one program that they make."""

import re
import sys
from types import ModuleType

from jieba_newword import discover


def test_the_pages_examples(checkout, reviews, save, tmp_path, monkeypatch):
    page = (checkout / "docs" / "plugins.md").read_text(encoding="utf-8")
    save("examples/reviews.txt", reviews.read_bytes())
    monkeypatch.chdir(tmp_path)
    program = ModuleType("documented")
    monkeypatch.setitem(sys.modules, program.__name__, program)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), vars(program))

    assert "- [ ] 螺蛳粉\n" in (tmp_path / "checklist.md").read_text(encoding="utf-8")
    lyrics = save(
        "song.lrc", "".join(f"[00:0{n}]{word}\n" for n, word in enumerate(["吃螺蛳粉", "螺蛳粉香", "爱螺蛳粉吗"]))
    )
    assert discover(lyrics, plugins=[program], scorer="rooted").run.corpus.size == 13
    words = discover(reviews, plugins=[program], scorer="rooted", min_count=2, top=500).words
    assert len({word[-1] for word in words}) == len(words) > 20
