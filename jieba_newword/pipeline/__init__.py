"""One run: settings, lazy columns, filters, scoring and the result."""
