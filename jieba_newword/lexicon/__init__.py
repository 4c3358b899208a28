"""What jieba knows, and how it cuts."""
