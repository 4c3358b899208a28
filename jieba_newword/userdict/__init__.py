"""A jieba user dictionary: its entries, their frequencies, and the file that a user keeps."""
