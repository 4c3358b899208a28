"""What a text is about: cut with the finds, and ranked by TextRank."""
