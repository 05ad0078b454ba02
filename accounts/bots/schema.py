"""The OpenAPI schema. A token reaches the operations that it describes, and no others."""

import json
import re
from importlib.resources import files

SCHEMA = json.loads((files(__package__) / "openapi.json").read_text(encoding="utf-8"))

_OPERATIONS = [
    (method.upper(), re.compile(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(path))))
    for path, operations in SCHEMA["paths"].items()
    for method in operations
]


def describes(method: str, path: str) -> bool:
    return any(method == verb and pattern.fullmatch(path) for verb, pattern in _OPERATIONS)
