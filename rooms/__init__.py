"""Invite rooms: codes, seats, presence and offers."""
