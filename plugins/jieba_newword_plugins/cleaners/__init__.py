"""Cleaners mend text before it is mined. The built-in ones keep every line end, so that lines keep their numbers."""
