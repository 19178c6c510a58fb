"""What all formats share in reading and writing wire JSON."""
