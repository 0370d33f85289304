"""The scoreboard: real frameworks against the catalogue."""
