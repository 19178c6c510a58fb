"""The one place where the library meets generated code. Vendoring puts that code here."""

from contentblocks_model import *  # noqa: F403

# The generated list itself, so that a type added to the schema needs no edit here.
from contentblocks_model import __all__ as __all__
from contentblocks_model import subschemas as subschemas
