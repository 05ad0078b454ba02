from clubs.models.homework import ClubRound, Homework, Tick
from clubs.models.roster import Card, Club, Coach, Member
from clubs.models.terms import Leaver, Term

__all__ = ["Card", "Club", "ClubRound", "Coach", "Homework", "Leaver", "Member", "Term", "Tick"]
