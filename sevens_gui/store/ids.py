"""Records' ids: the file that each is kept under, and the branches of one sitting.

A sitting is one deal played once. If it is played on in two ways, the second is a branch.
"""

import os
import re
from typing import Final

from sevens_gui.engine.shuffle import substream

_BRANCH: Final = "~"
# Lower case only, since Windows and macOS cannot tell "A" from "a".
_SAFE: Final = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_~-]{0,79}")


def file_stem(record_id: str) -> str:
    """Anyone may have written an id, so one that is not a safe file name is hashed."""
    return record_id if _SAFE.fullmatch(record_id) else f"_{substream(0, ascii(record_id)):016x}"


def branch_of(record_id: str) -> str:
    """An id for a second line of play from the same sitting."""
    return f"{sitting_of(record_id)}{_BRANCH}{os.urandom(4).hex()}"


def sitting_of(record_id: str) -> str:
    return record_id.partition(_BRANCH)[0][:150]
