"""What the site's owner sees and does: its identity, reports and an overview."""
