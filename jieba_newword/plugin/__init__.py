"""The plugin system: what a plugin describes, the hooks it answers, and a run's registry."""
