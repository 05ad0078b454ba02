"""From typed text or a spreadsheet's file to the names in it."""
