"""The review report: one page that opens offline, to accept and reject the finds."""
