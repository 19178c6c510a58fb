"""What every command does around its work: the loop over records, the report and the exit."""
