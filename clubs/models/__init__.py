from clubs.models.roster import Card, Club, Coach, Member

__all__ = ["Card", "Club", "Coach", "Member"]
