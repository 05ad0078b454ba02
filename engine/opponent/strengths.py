"""The computer's three strengths, by name."""

from enum import StrEnum


class Strength(StrEnum):
    CASUAL = "casual"
    TACTICAL = "tactical"
    STRATEGIC = "strategic"
