"""What surrounds any game's table: its frame, pause, rules, ending and review."""
