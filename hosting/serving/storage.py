from collections.abc import Iterable, Iterator

from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Also gives hashed names to the modules that a module imports."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each link in the longest chain of imports

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Brotli is slow, so it gets only what pages link to, and only what has changed."""
        hashed = set(self.hashed_files.values()).intersection(paths)
        yield from super().compress_files(name for name in hashed if not self.exists(f"{name}.gz"))
