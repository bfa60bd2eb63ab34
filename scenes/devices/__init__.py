"""Progress that follows the player: its copy on a server, and the screens that link devices."""
