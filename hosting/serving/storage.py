import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Also gives hashed names to the modules that a module imports."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each link in the longest chain of imports

    def url_converter(self, name: str, *arguments: Any) -> Callable[[re.Match[str]], str]:
        """Skip JSDoc's `import("./a.js").Type`: types may refer to each other in a circle."""
        convert = super().url_converter(name, *arguments)

        def unless_a_type(match: re.Match[str]) -> str:
            is_type = re.match(r"\.[A-Z]", match.string[match.end() : match.end() + 2])
            return match[0] if is_type else str(convert(match))

        return unless_a_type

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Brotli is slow, so it gets only what pages link to, and only what has changed."""
        hashed = set(self.hashed_files.values()).intersection(paths)
        yield from super().compress_files(name for name in hashed if not self.exists(f"{name}.gz"))
