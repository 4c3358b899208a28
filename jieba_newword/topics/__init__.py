"""What a text is about: cut with a glossary of its finds, made into terms, and ranked by TextRank."""
