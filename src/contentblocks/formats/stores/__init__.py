"""What the formats that store conversations share, as against those that a provider takes."""
