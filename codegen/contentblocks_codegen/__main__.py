from pathlib import Path
from .generator import generate

for name, text in generate(Path("schema/contentblocks.schema.json")).items():
    Path("generated/contentblocks_model", name).write_text(text)
