"""An event as it happens, for everyone who has it open."""
