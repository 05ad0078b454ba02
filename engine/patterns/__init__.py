"""The search that a pattern model guides, and the model's training."""
