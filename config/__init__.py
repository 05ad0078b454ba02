"""Configuration only: settings, addresses, and the ASGI and Celery applications."""

import common.released  # noqa: F401 - keeps this package's released paths importable
