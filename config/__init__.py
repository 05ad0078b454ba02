"""Configuration only: settings, addresses, and the ASGI and Celery applications."""
