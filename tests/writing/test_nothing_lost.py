"""A run that fails leaves the old outputs whole, and nothing else."""

import errno
import io
import os
import tempfile
import threading
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from support import planted, posix_only, unread

from jieba_newword import NewwordError, Sink, discover, hot, keywords
from jieba_newword.writing.prose import has_own_column, holds_prose

TEXT = planted("螺蛳粉")
OLD = {"a.txt": b"old 5 n\n", "b.tsv": b"old", "own.txt": b"own 5 n\n"}


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def write(output, inputs=TEXT, **options):
    return discover(inputs, scorer="frequency", output=output, **options)


@pytest.fixture
def rewrite(save, tmp_path):
    """Runs over the old files, with its scratch folder beside them."""
    *outputs, own = (save(name, content) for name, content in OLD.items())
    return lambda *more, **options: write([*outputs, *more], update=own, workdir=tmp_path, **options)


def test_a_run_that_succeeds_leaves_only_its_outputs(rewrite, tmp_path):
    rewrite().close()
    assert contents(tmp_path).keys() == OLD.keys()
    assert all("螺蛳粉".encode() in content for content in contents(tmp_path).values())


@pytest.mark.parametrize("written", [0, 1, 2])
@pytest.mark.parametrize(
    "failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()], ids=["full", "Ctrl-C"]
)
def test_a_failure_while_writing_replaces_no_file(rewrite, tmp_path, monkeypatch, written, failure):
    synced = []

    def fsync(descriptor):
        if len(synced) == written:
            raise failure
        synced.append(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(NewwordError if isinstance(failure, OSError) else KeyboardInterrupt):
        rewrite()
    assert contents(tmp_path) == OLD


def test_a_sink_that_fails_replaces_no_file(rewrite, tmp_path):
    sink = Sink("faulty", "", lambda result, stream: stream.write("half") / 0, extensions=(".faulty",))
    with pytest.raises(ZeroDivisionError):
        rewrite(tmp_path / "c.faulty", plugins=[sink])
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize("stage", ["reading", "cutting", "counting", "scoring", "calibrating", "writing"])
def test_an_interruption_at_any_stage_leaves_nothing(rewrite, tmp_path, shrink, stage):
    shrink()

    def progress(name, done, total):
        if name == stage:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        rewrite(progress=progress)
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize("option", ["inputs", "known", "block", "background"])
def test_an_output_that_is_also_read_is_refused(save, option):
    path = save("words.txt", "螺蛳粉\n")
    with pytest.raises(NewwordError, match=r"words\.txt is (also|both) an input"):
        write(path, **{option: path})
    assert path.read_bytes() == "螺蛳粉\n".encode()


def test_a_result_is_not_saved_over_its_input(save):
    path = save("text.txt", "\n".join(TEXT))
    with pytest.raises(NewwordError, match="also an input"):
        write([], path).save(path)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_an_output_does_not_replace_a_text_in_an_input_folder(save, tmp_path, encoding):
    path = save("chapter.txt", "\n".join(TEXT).encode(encoding))
    with pytest.raises(NewwordError, match=r"chapter\.txt is both an input"):
        write(path, tmp_path, force=True)
    assert path.read_bytes() == "\n".join(TEXT).encode(encoding)


@pytest.mark.parametrize(
    "format", ["jieba", "tsv", "csv", "jsonl", "html", "list", "ik", "hanlp", "pkuseg", "rime", "idf"]
)
def test_an_earlier_output_in_an_input_folder_is_not_mined(save, tmp_path, format):
    save("text.txt", "\n".join(TEXT))
    first = list(write(tmp_path / "found.txt", tmp_path, format=format))
    assert first
    assert list(write(tmp_path / "found.txt", tmp_path, format=format)) == first


@pytest.mark.parametrize("option", ["output", "update"])
@pytest.mark.parametrize("name", ["missing/out.txt", "file/out.txt", "folder"])
def test_an_unwritable_output_is_reported_before_any_reading(save, tmp_path, option, name):
    save("file", "")
    (tmp_path / "folder").mkdir()
    with pytest.raises(NewwordError, match="cannot write"):
        discover(unread(), **{option: tmp_path / name})


@posix_only("links, and the limit of a name")
@pytest.mark.parametrize("option", ["output", "update", "workdir"])
@pytest.mark.parametrize("name", ["loop", "n" * 300], ids=["loop", "long"])
def test_an_impossible_name_is_reported_before_any_reading(tmp_path, option, name):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(NewwordError, match=r"cannot (write|make)"):
        discover(unread(), **{option: tmp_path / name})


def test_one_file_cannot_be_two_outputs(tmp_path):
    with pytest.raises(NewwordError, match="twice"):
        write([tmp_path / "a.txt", tmp_path / ".." / tmp_path.name / "a.txt"])


@posix_only("links and modes")
def test_a_link_and_a_private_mode_survive(save, tmp_path):
    target, link = save("target.txt", "old"), tmp_path / "link.txt"
    target.chmod(0o600)
    link.symlink_to(target)
    write(link)
    assert link.is_symlink()
    assert "螺蛳粉" in target.read_text(encoding="utf-8")
    assert target.stat().st_mode & 0o777 == 0o600


def test_a_replaced_file_keeps_its_owner_and_group(save):
    if not hasattr(os, "geteuid") or os.geteuid():
        pytest.skip("only root can give a file away")
    path = save("userdict.txt", "old 5 n\n")
    os.chown(path, 1234, 4321)
    discover(TEXT, update=path)
    assert "螺蛳粉" in path.read_text(encoding="utf-8")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


@posix_only("the names of open files")
@pytest.mark.parametrize("old", [b"old 5 n\n", "\n".join(TEXT).encode()], ids=["entries", "prose"])
def test_a_file_that_the_shell_opened_is_added_to(save, old):
    path = save("all.txt", old)
    with path.open("ab") as file:
        write(f"/dev/fd/{file.fileno()}")
    assert path.read_bytes().startswith(old)
    assert "螺蛳粉 8 ".encode() in path.read_bytes()


@posix_only("the names of open files")
def test_a_file_that_the_shell_opened_is_not_rewritten(save):
    path = save("own.txt", "old 5 n\n")
    with path.open("rb") as file, pytest.raises(NewwordError, match="own name"):
        discover(TEXT, update=f"/dev/fd/{file.fileno()}")
    assert path.read_bytes() == b"old 5 n\n"


def test_a_file_is_replaced_once_its_reader_lets_go(rewrite, tmp_path, monkeypatch):
    """As on Windows."""
    refusals, replace = [PermissionError(errno.EACCES, "Access is denied")] * 3, Path.replace

    def replace_unless_read(draft, path):
        if path.name == "own.txt" and refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_unless_read)
    rewrite().close()
    assert "螺蛳粉".encode() in contents(tmp_path)["own.txt"]


def test_a_file_that_stays_held_is_named_with_those_that_were_written(rewrite, tmp_path, monkeypatch):
    replace = Path.replace

    def replace_unless_held(draft, path):
        if path.name == "b.tsv":
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr("jieba_newword.writing.atomic.PATIENCE", 0.05)
    with pytest.raises(NewwordError, match=r"b\.tsv: Access is denied; written before it: .*a\.txt$"):
        rewrite()
    assert [name for name, content in contents(tmp_path).items() if content != OLD[name]] == ["a.txt"]


def test_an_input_is_kept_safe_after_a_change_of_folder(save, tmp_path, monkeypatch):
    known = save("known.txt", "旧词 5 n\n")
    monkeypatch.chdir(tmp_path)
    result = discover(TEXT, known="known.txt")
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(NewwordError, match="also an input"):
        result.save(known)


def test_standard_output_may_be_a_notebooks():
    with redirect_stdout(io.StringIO()) as printed:
        write("-")
    assert "螺蛳粉 8 " in printed.getvalue()


@posix_only("named pipes")
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe, received = tmp_path / "pipe", []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: received.append(pipe.read_bytes()), daemon=True)
    reader.start()
    write(pipe)
    reader.join(60)
    assert pipe.is_fifo()
    assert "螺蛳粉".encode() in received[0]


def test_an_output_that_excel_holds_open_is_reported_before_any_reading(save, monkeypatch):
    """As on Windows, where the file looks writable until it is opened."""
    held, open_file = save("words.csv", ""), Path.open

    def open_unless_held(path, mode="r", *arguments, **options):
        if path == held and mode != "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_file(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_unless_held)
    with pytest.raises(NewwordError, match=r"words\.csv: close it .* Excel"):
        discover(unread(), output=held)


def test_tempfile_is_never_asked_to_try_a_folder(rewrite, monkeypatch, tmp_path):
    """On Windows it would try an unwritable one for hours."""
    monkeypatch.delattr(tempfile, "_get_candidate_names")
    rewrite().close()
    assert contents(tmp_path) != OLD


PROSE = {
    "a.txt": "\n".join(TEXT).encode(),
    "gbk.txt": "\n".join(TEXT).encode("gbk"),
    "utf-16.txt": "\n".join(TEXT).encode("utf-16"),
    "titles.txt": "某地今日迎来入冬以来第一场雪\n新款折叠屏手机发布会定档\n".encode(),
    "english.txt": b"It was the best of times, it was the worst of times.\n",
    "queries.csv": "text,date\n硅谷银行,2023-03-11\n".encode(),
    "posts.jsonl": b'{"text": "\\u87ba\\u86f3\\u7c89"}\n',
    "labels.tsv": "word\tlabel\n螺蛳粉\t1\n".encode(),
}


@pytest.mark.parametrize("name", PROSE)
def test_the_users_text_is_replaced_only_by_force(save, name):
    path = save(name, PROSE[name])
    with pytest.raises(NewwordError, match=f"{name} holds text.*force"):
        write(path, unread())
    with pytest.raises(NewwordError, match="force"):
        write([]).save(path)
    assert path.read_bytes() == PROSE[name]
    write(path, force=True)
    assert "螺蛳粉" in path.read_text(encoding="utf-8")
    write([]).save(save(name, PROSE[name]), force=True)


def test_every_earlier_output_is_replaced_without_force(reviews, checkout, tmp_path):
    posts = {"inputs": checkout / "examples" / "posts.csv", "column": "text", "time_column": "date"}
    results = [write([], reviews), write([], ""), keywords(reviews), hot(**posts), hot(**posts, every="7d")]
    for result in results:
        for sink in result.run.registry.all(Sink):
            path = tmp_path / f"{sink.name}{(*sink.extensions, '.txt')[0]}"
            result.save(path, format=sink.name)
            assert not holds_prose(path), path.read_text(encoding="utf-8")[:300]
            assert not has_own_column(path)


@pytest.mark.parametrize(
    ("heading", "encoding"),
    [("label", "utf-8-sig"), ("Notes", "utf-8"), ("备注", "gbk"), ("checked", "utf-8"), ("", "utf-8")],
)
def test_a_table_with_a_column_of_the_users_is_replaced_only_by_force(save, heading, encoding):
    path = save("words.csv", f"word,score,{heading},count\r\n螺蛳粉,0.9,1,6\r\n".encode(encoding))
    with pytest.raises(NewwordError, match=r"column that you added.*force"):
        write(path, unread())
    write(path, force=True)
    replaced = path.read_text(encoding="utf-8")
    assert f"score,{heading}," not in replaced
    assert not heading or heading not in replaced


def test_short_lines_are_replaced_only_by_a_list_of_words(reviews, save):
    log = "今天天气真好\n我想去公园散步\n晚上吃什么呢\n"
    path = save("queries.txt", log)
    with pytest.raises(NewwordError, match="force"):
        discover(reviews, output=path)
    assert path.read_text(encoding="utf-8") == log
    for _ in range(2):
        assert discover(reviews, output=path, format="list").words == path.read_text(encoding="utf-8").split()
