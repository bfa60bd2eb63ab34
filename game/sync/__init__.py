"""The exchange of facts with their copy on a server. It has no socket of its own."""
