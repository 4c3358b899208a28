"""Where work runs: threads or a cluster, the memory budget, scratch files and caches."""
