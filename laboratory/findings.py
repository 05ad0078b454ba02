"""The laboratory's findings for a format. `measure_presets` writes the presets' table."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from engine.laboratory.figures import result_of
from engine.laboratory.findings import Findings
from engine.rules.formats import Format
from games.formats.known_results import known_result

TABLE = Path(__file__).with_name("preset_findings.json")


def findings_for(format: Format, **stored: Any) -> Findings:
    """With whatever the solver has proved of the format."""
    known = known_result(format)
    return Findings(format, result_of(known.plies) if known and known.plies else None, **stored)


def preset_findings(format: Format) -> Findings | None:
    data = _table().get(str(format))
    return findings_for(format, **deepcopy(data)) if data else None


@cache
def _table() -> dict[str, dict[str, Any]]:
    return dict(json.loads(TABLE.read_text()))
