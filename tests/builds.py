"""The suite runs on the pure build and on the compiled one."""

import pytest

from contentblocks.adapt import state

IS_COMPILED = not state.__file__.endswith(".py")
watches_calls = pytest.mark.skipif(IS_COMPILED, reason="calls inside compiled code cannot be seen")
