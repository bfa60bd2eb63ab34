"""The named ideas of Charts. They give the hints, and grade the deals."""
