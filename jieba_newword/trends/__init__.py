"""What is new or rising: a window of text against the period before it."""
