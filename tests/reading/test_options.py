"""The options of reading, from the command and from Python to the files."""

import pandas

from jieba_newword import discover


def test_the_command_skips_and_counts_bad_bytes(command, reviews, save):
    damaged = save("damaged.txt", reviews.read_bytes().replace(b"\n", b"\xff\n", 3))
    refused = command("discover", damaged, check=False)
    assert "is damaged" in refused.stderr
    assert "--skip-bad-bytes" in refused.stderr
    done = command("discover", damaged, "--skip-bad-bytes")
    assert done.stdout == command("discover", reviews).stdout
    assert "bad bytes skipped: 3" in done.stderr


def test_a_frames_column_may_be_the_number_zero(reviews):
    lines = reviews.read_text(encoding="utf-8").splitlines()
    frame = pandas.DataFrame({0: lines, 1: [f"楚南栀{number}" for number in range(len(lines))]})
    assert discover(frame, column=0).words == discover(lines).words != discover(frame).words


def test_a_tag_alone_neither_accepts_nor_rejects_a_word(reviews, save):
    labels = save("labels.tsv", "word\tlabel\ttag\n螺蛳粉\t\tnz\n楼下新\t\tn\n")
    assert discover(reviews, labels=labels).words == discover(reviews).words
