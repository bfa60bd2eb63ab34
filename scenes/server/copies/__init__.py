"""The copies of players' progress, the links that add a device, and the cookie."""
