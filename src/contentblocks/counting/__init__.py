"""Token counts, estimated without a tokenizer."""
