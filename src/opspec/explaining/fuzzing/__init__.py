"""Search for a failure that the catalogue lacks."""
