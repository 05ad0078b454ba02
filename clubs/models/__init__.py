from clubs.models.roster import Card, Club, Coach, Member
from clubs.models.terms import Leaver, Term

__all__ = ["Card", "Club", "Coach", "Leaver", "Member", "Term"]
