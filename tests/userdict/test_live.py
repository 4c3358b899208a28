"""`LiveDictionary`, in real jieba."""

import os
import subprocess
import sys
import textwrap
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import listing, planted, posix_only

from jieba_newword import LiveDictionary, NewwordError

TEXT = "室友在网易杭研喝生椰拿铁，用循环神经网络和sigmoid函数算中国人口，还点了螺蛳粉。"
OLD = "生椰拿铁 8 n\n螺蛳粉 6 nz\n"


@pytest.fixture
def path(save):
    return save("userdict.txt", OLD)


@pytest.fixture
def live(path, stock_jieba):
    with LiveDictionary(path, stock_jieba(), interval=None) as live:
        yield live


def change(live, content):
    live.path.write_bytes(content.encode() if isinstance(content, str) else content)
    return live.reload()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def program(tmp_path, path):
    """Runs statements that change the global jieba, in a process of their own."""

    def run(source):
        file = tmp_path / "program.py"
        imports = "import multiprocessing, os, sys, time, jieba\nfrom pathlib import Path\nimport jieba_newword\n"
        file.write_text(
            f"{imports}if __name__ == '__main__':\n{textwrap.indent(textwrap.dedent(source), ' ')}", "utf-8"
        )
        private = os.environ | {"TMPDIR": str(tmp_path), "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, file], cwd=tmp_path, env=private, capture_output=True, timeout=300)
        assert done.returncode == 0, done.stderr.decode()

    return run


@pytest.mark.parametrize(
    "passing", ["杭研 5 n\n", "杭研 0\n", "中国 1 n\n", "循环神经 900000\n循环神经网络\n", "的 900000000\n"], ids=ascii
)
def test_a_line_that_comes_and_goes_leaves_no_trace(live, stock_jieba, passing):
    expected = stock_jieba(OLD.splitlines())
    cuts = [expected.lcut(TEXT, HMM=hmm) for hmm in (True, False)]
    assert change(live, OLD + passing)
    assert live.tokenizer.FREQ.items() >= stock_jieba((OLD + passing).splitlines()).FREQ.items()
    assert change(live, OLD)
    assert [live.tokenizer.lcut(TEXT, HMM=hmm) for hmm in (True, False)] == cuts
    assert "杭研" in cuts[0]
    assert live.tokenizer.total == expected.total
    assert {word: frequency for word, frequency in live.tokenizer.FREQ.items() if frequency} == {
        word: frequency for word, frequency in expected.FREQ.items() if frequency
    }


def test_an_unchanged_file_is_not_loaded_again(live):
    table = live.tokenizer.FREQ
    assert not change(live, OLD)
    assert live.tokenizer.FREQ is table


def test_words_from_elsewhere_stay(live, save):
    tokenizer = live.tokenizer
    tokenizer.add_word("折叠屏", 9)
    listing(["剧本杀"], planted("剧本杀")).load_into(tokenizer)
    LiveDictionary(save("other.txt", "螺蛳粉 7 n\n"), tokenizer, interval=None)
    change(live, "\n")
    assert [tokenizer.FREQ[word] for word in ("折叠屏", "剧本杀", "螺蛳粉", "生椰拿铁")] == [9, 8, 7, 0]


@pytest.mark.parametrize("whose", ["its own", "given", "unknown to it"])
def test_tags_follow(path, stock_jieba, whose):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from jieba.posseg import POSTokenizer

    tokenizer = stock_jieba()
    tagger = None if whose == "its own" else POSTokenizer(tokenizer)
    live = LiveDictionary(path, tagger if whose == "given" else tokenizer, interval=None)

    def tags():
        return [dict(map(tuple, (tagger or live.posseg).cut(TEXT)))[word] for word in ("螺蛳粉", "中国")]

    assert tags() == ["nz", "ns"]
    change(live, "螺蛳粉 6 n\n中国 129470 nt\n")
    assert tags() == ["n", "nt"]
    change(live, "螺蛳粉 6\n")
    assert tags() == ["x", "ns"]


def test_idf_follows_and_a_bad_table_changes_nothing(path, save, stock_jieba):
    idf = save("idf.txt", "螺蛳粉 9\n生椰拿铁 1\n室友 2\n")
    live = LiveDictionary(path, stock_jieba(), idf=idf, interval=None)
    assert live.tfidf.extract_tags(TEXT, 1) == ["螺蛳粉"]
    save("idf.txt", "螺蛳粉 1\n生椰拿铁 9\n室友 2\n")
    assert live.reload()
    assert live.tfidf.extract_tags(TEXT, 1) == ["生椰拿铁"]
    save("idf.txt", "螺蛳粉 9\n生椰拿铁\t1\n")
    assert not change(live, "\n")
    assert "idf.txt, line 2" in str(live.error)
    assert live.tfidf.extract_tags(TEXT, 1) == ["生椰拿铁"]


BAD = {
    "emptied": b"",
    "within a character": OLD.encode()[:-9],
    "within a line": OLD.encode()[:-4],
    "another file, within a line": "折叠屏 5 n\n剧本".encode(),
    "another file, within a tag": "折叠屏 5 n".encode(),
    "gbk": OLD.encode("gbk"),
    "zeros": OLD.encode() + bytes(50),
    "an error page": b"<html>\n<h1>502 Bad Gateway</h1>\n</html>\n",
    "a table": "word\tscore\n折叠屏\t0.9\n".encode(),
    "gone": None,
}


@pytest.mark.parametrize("content", BAD.values(), ids=BAD)
def test_a_bad_file_leaves_the_old_words_until_it_is_good(live, content, caplog):
    before = live.tokenizer.lcut(TEXT)
    live.path.unlink()
    assert not (live.reload() if content is None else change(live, content))
    assert live.tokenizer.lcut(TEXT) == before
    assert "userdict.txt" in str(live.error)
    assert str(live.error) in caplog.text
    assert change(live, "折叠屏 5 n\n")
    assert live.error is None


@pytest.mark.parametrize(
    "content",
    [
        f"{OLD}折叠屏",
        "生椰拿铁 8 n",
        "折叠屏 5 n\n剧本杀 9 n",
        "生椰拿铁 8 n\n螺蛳粉 60 n",
        f"\ufeff# 一\r\n# 二\r\n# 三\r\n{OLD}",
    ],
    ids=ascii,
)
def test_a_file_as_an_editor_saves_it_is_loaded(live, content):
    assert change(live, content)


def test_a_bad_file_at_the_start_is_an_error(save, tmp_path, stock_jieba):
    with pytest.raises(NewwordError, match="cannot read"):
        LiveDictionary(tmp_path / "missing.txt", stock_jieba())
    with pytest.raises(NewwordError, match="not UTF-8"):
        LiveDictionary(save("gbk.txt", OLD.encode("gbk")), stock_jieba())
    with pytest.raises(NewwordError, match="file's name"):
        LiveDictionary(["螺蛳粉"], stock_jieba())


def test_it_watches_until_it_is_closed(path, save, stock_jieba):
    threads = set(threading.enumerate())
    with LiveDictionary(path, stock_jieba(), interval=0.02) as live:
        (watcher,) = set(threading.enumerate()) - threads
        save("new.txt", "折叠屏 5 n\n").replace(path)
        wait_for(lambda: live.tokenizer.FREQ.get("折叠屏"))
    watcher.join(60)
    assert not watcher.is_alive()


def test_threads_cut_through_a_hundred_reloads(live, stock_jieba):
    versions = [f"{OLD}循环神经网络 9 nz\n", "sigmoid函数 4 n\n网易杭研 3 nt\n", "室友在 3\n中国人口 9000 n\n"]
    tagged = live.posseg.cut
    cutters = [live.tokenizer.cut, lambda text: (pair.word for pair in tagged(text, HMM=False))]
    done = threading.Event()

    def work(cut):
        cuts = set()
        while not done.wait(0.001):
            cuts.add(tuple(cut(TEXT * 5)))
            assert "神经网络" in live.cut_for_search(TEXT)
        return cuts

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor() as pool:
        workers = [pool.submit(work, cut) for cut in cutters]
        try:
            assert all(change(live, versions[number % 3]) for number in range(100))
        finally:
            done.set()
            sys.setswitchinterval(interval)
    for worker in workers:
        assert len(worker.result()) > 1
        assert {"".join(cut) for cut in worker.result()} == {TEXT * 5}
    assert live.tokenizer.lcut(TEXT) == stock_jieba(live.path).lcut(TEXT)


def test_the_search_cut_loses_nothing_and_finds_nested_entries(live, stock_jieba):
    change(live, "循环神经网络 9 n\n双向循环神经网络 9 n\nsigmoid函数 9 n\n螺蛳粉 6 n\n")
    text = f"{TEXT}双向循环神经网络"
    assert {"神经网络", "sigmoid"}.isdisjoint(live.tokenizer.cut_for_search(text))
    tokens = live.tokenize_for_search(text)
    assert {*tokens} >= {*stock_jieba().tokenize(text, "search"), *live.tokenizer.tokenize(text, "search")}
    assert all(text[start:stop] == word for word, start, stop in tokens)
    assert [token[1:] for token in tokens] == sorted({token[1:] for token in tokens})
    assert live.cut_for_search(text).count("循环神经网络") == 2


def test_the_global_jieba_with_its_tags_and_keywords(program):
    program("""
        Path("idf.txt").write_text("螺蛳粉 1\\n室友 9\\n")
        live = jieba_newword.LiveDictionary("userdict.txt", idf="idf.txt", interval=None)
        import jieba.analyse, jieba.posseg
        assert jieba.lcut("煮螺蛳粉") == ["煮", "螺蛳粉"]
        assert jieba.posseg.lcut("螺蛳粉")[0].flag == "nz"
        assert jieba.analyse.extract_tags("室友，螺蛳粉") == ["室友", "螺蛳粉"]
        Path("userdict.txt").write_text("折叠屏 5 n\\n")
        assert live.reload()
        assert jieba.lcut("螺蛳粉") == ["螺蛳", "粉"]
        assert "折叠屏" in jieba.analyse.textrank("折叠屏手机的屏幕")
    """)


@posix_only("jieba has no parallel mode elsewhere")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_workers_of_the_parallel_mode_get_the_words(program, method):
    program(f"""
        multiprocessing.set_start_method("{method}")
        import jieba.posseg
        jieba.enable_parallel(1)
        live = jieba_newword.LiveDictionary("userdict.txt", interval=None)
        assert list(jieba.cut("螺蛳粉")) == ["螺蛳粉"]
        assert jieba.posseg.lcut("螺蛳粉")[0].flag == "nz"
        jieba_newword.discover({planted("折叠屏")}, scorer="frequency", top=1).load_into(jieba)
        assert list(jieba.cut("折叠屏")) == ["折叠屏"]
        Path("userdict.txt").write_text("\\n")
        live.reload()
        assert list(jieba.cut("螺蛳粉")) == ["螺蛳", "粉"]
    """)


@posix_only("nothing forks elsewhere")
def test_a_forked_server_worker_goes_on_watching(program):
    program("""
        live = jieba_newword.LiveDictionary("userdict.txt", interval=0.02)
        if os.fork():
            sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
        Path("userdict.txt").write_text("折叠屏 5 n\\n")
        deadline = time.monotonic() + 60
        while not jieba.get_FREQ("折叠屏"):
            assert time.monotonic() < deadline
            time.sleep(0.01)
    """)


def test_a_service_that_only_reloads_imports_nothing_of_the_engine(save):
    program = "import sys, jieba_newword; jieba_newword.LiveDictionary(sys.argv[1], interval=None); print(*sys.modules)"
    command = [sys.executable, "-c", program, save("userdict.txt", "螺蛳粉 7 n\n")]
    imported = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "jieba" in imported
    assert not {"numpy", "llvmlite", "numba"} & imported


def test_a_word_loaded_since_in_another_way_stays(live):
    live.tokenizer.add_word("生椰拿铁", 100)
    change(live, "网易杭研 5 n\n")
    assert (live.tokenizer.FREQ["生椰拿铁"], live.tokenizer.FREQ["螺蛳粉"]) == (100, 0)


@pytest.mark.parametrize("target", ["userdict.idf", os, LiveDictionary])
def test_what_is_no_tokenizer_is_refused(path, target):
    with pytest.raises(NewwordError, match="words load into"):
        LiveDictionary(path, target)
