- id: contentblocks-validate
  name: contentblocks validate
  description: Check stored conversations against the canonical schema.
  entry: contentblocks validate
  language: python
  # Most JSON files are not conversations. Set `files` to where yours are.
  files: '(^|/)conversations/.*\.(json|jsonl|ndjson)(\.gz)?$'
