"""What stands between a request and the apps, and the pages that explain a refusal."""
