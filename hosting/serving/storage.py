from collections.abc import Iterable, Iterator

from whitenoise.storage import CompressedManifestStaticFilesStorage

# Django's own patterns for modules are experimental, and take seconds, as each searches to the end
# of the file from every `export`. Ours need only match what Prettier writes.
_IMPORTS = (
    (r'(?P<matched>from "(?P<url>\.[^"]+)";)', 'from "%(url)s";'),
    (r'(?P<matched>import "(?P<url>\.[^"]+)";)', 'import "%(url)s";'),
    # Not JSDoc's `import("./a.js").Type`: types may refer to each other in a circle.
    (r'(?P<matched>import\("(?P<url>\.[^"]+)"\))(?!\.(?-i:[A-Z]))', 'import("%(url)s")'),
)
_OF_STYLES = [each for each in CompressedManifestStaticFilesStorage.patterns if each[0] == "*.css"]


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Also gives hashed names to the modules that a module imports."""

    patterns = (*_OF_STYLES, ("js*.js", _IMPORTS))
    max_post_process_passes = 20  # one for each link in the longest chain of imports

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Brotli is slow, so it gets only what has changed, and not the admin's libraries."""
        hashed = set(self.hashed_files.values()).intersection(paths)
        wanted = (name for name in hashed if not name.startswith("admin/js/vendor/"))
        yield from super().compress_files(name for name in wanted if not self.exists(f"{name}.gz"))
