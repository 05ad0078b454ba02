"""An `archive` is one backup. `automatic` ones go into the `folder`, thinned by `retention`."""
