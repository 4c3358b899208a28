"""Text as memory-mapped shards of units, and the counting engine over them."""
