"""The models that a new site starts with. `manage.py make_starting_models` trains them."""
