"""Puts the compiled catalogues in the wheel."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root, self.compiled = Path(self.root), Path(tempfile.mkdtemp())
        catalogues = runpy.run_path(str(root / "config" / "catalogues.py"))
        catalogues["compile_all"](root / "locale", into=self.compiled)
        build_data["force_include"][str(self.compiled)] = "config/locale"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.compiled)
