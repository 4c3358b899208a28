import pytest

from jieba_newword import hot


@pytest.fixture(scope="session")
def posts(checkout):
    """The path of the model-written dated sample: four weeks that end on 2024-03-24."""
    return checkout / "examples" / "posts.csv"


@pytest.fixture(scope="session")
def records(posts):
    lines = posts.read_text(encoding="utf-8").splitlines()[1:]
    return [dict(zip(("date", "text"), line.split(","), strict=True)) for line in lines]


@pytest.fixture(scope="session")
def hot_with(records):
    """The hot rows, by word, of the sample and of some more texts on one day."""

    def run(*texts, day="2024-03-20", **options):
        more = [{"date": day, "text": text} for text in texts]
        return {row.word: row for row in hot([*records, *more], column="text", time_column="date", **options)}

    return run
