"""What was measured of the presets beforehand: JSON files with one format a line."""

import json
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from engine.rules.formats import Format


@dataclass
class Table:
    path: Path

    def get(self, format: Format) -> dict[str, Any]:
        return deepcopy(self._rows.get(str(format), {}))

    def put(self, format: Format, row: dict[str, Any]) -> None:
        self._rows[str(format)] = row
        lines = (
            f'"{name}":{json.dumps(each, separators=(",", ":"))}'
            for name, each in self._rows.items()
        )
        self.path.write_text("{\n" + ",\n".join(lines) + "\n}\n")

    @cached_property
    def _rows(self) -> dict[str, dict[str, Any]]:
        return dict(json.loads(self.path.read_text()))


FINDINGS = Table(Path(__file__).with_name("preset_findings.json"))  # by `measure_presets`
OPENINGS = Table(Path(__file__).with_name("preset_openings.json"))  # by `find_openings`
