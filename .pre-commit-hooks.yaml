- id: contentblocks-validate
  name: contentblocks validate
  description: Check stored conversations against the canonical schema.
  entry: contentblocks validate
  language: python
  # Most JSON files are not conversations. Set `files` to where yours are.
  files: '(^|/)conversations/.*\.(json|jsonl|ndjson)(\.gz)?$'
  # For a project's extensions. Each hook has an environment of its own, so no pin meets yours.
  additional_dependencies: [".[codegen]"]

- id: contentblocks-vendor
  name: contentblocks vendor
  description: Check that the vendored copy is that of this version and of the project's extensions.
  entry: contentblocks vendor --check
  language: python
  always_run: true
  pass_filenames: false
  additional_dependencies: [".[codegen]"]

- id: contentblocks-generate
  name: contentblocks generate
  description: Check that the generated model is that of this version and of the project's extensions.
  entry: contentblocks generate --check
  language: python
  always_run: true
  pass_filenames: false
  additional_dependencies: [".[codegen]"]
