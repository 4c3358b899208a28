"""Results to files, without ever losing one."""
