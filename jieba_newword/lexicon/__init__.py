"""What jieba knows, and how it cuts."""

from . import word_classes as word_classes  # a public name, which the package looks up here
