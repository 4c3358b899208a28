"""The built-in plugins. Each module is a plugin, and imports only the host's public names."""
