import pytest

from jieba_newword import discover


@pytest.fixture(scope="session")
def find(reviews):
    """Discovers in the given lines, set among the sample's ordinary text."""
    ordinary = reviews.read_text(encoding="utf-8").splitlines()
    return lambda lines, **options: discover([*ordinary, *lines], **options)
