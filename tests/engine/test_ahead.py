import pytest

from jieba_newword import discover
from jieba_newword.kernels import ahead


@pytest.mark.parametrize("name", ahead.SIGNATURES)
def test_what_is_compiled_ahead_is_what_a_run_calls(name, reviews):
    assert discover(reviews).entries.frequencies
    assert ahead.argument_types(ahead.SIGNATURES[name]) in ahead.kernel_named(name).signatures
