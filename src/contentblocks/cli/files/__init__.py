"""Files as people have them: arrays, batches, logs and captured streams, each turned into records."""
