"""Stored models, and when and how the computer practises."""
