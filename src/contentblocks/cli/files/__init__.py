"""From the bytes of files to records: lines, documents, arrays, and lines that belong together."""
