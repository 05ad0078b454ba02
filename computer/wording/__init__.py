"""The coach's facts, put into the reader's language. Nothing here needs the compiled engine."""

from computer.wording.remarks import at_a_glance, sentences
from computer.wording.values import with_text

__all__ = ["at_a_glance", "sentences", "with_text"]
