"""The compiled hot loops. Their plain-Python references live in the tests."""
