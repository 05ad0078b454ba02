"""The studies: short lessons in which the reader plays the key move."""

from studies.course.study import Step, Study, Verdict, all_studies, find

__all__ = ["Step", "Study", "Verdict", "all_studies", "find"]
