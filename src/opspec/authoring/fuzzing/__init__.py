"""Search for a failure that the catalogue lacks. Only `strategies` needs Hypothesis."""
