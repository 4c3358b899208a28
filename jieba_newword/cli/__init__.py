"""The command line. It imports the heavy libraries only once a command runs."""
