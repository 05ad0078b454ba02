from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Also gives hashed names to the modules that a module imports."""

    support_js_module_import_aggregation = True
