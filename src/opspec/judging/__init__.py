"""The third step: from a reply to a verdict."""
