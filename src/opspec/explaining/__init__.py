"""What failures have to say beyond their first wrong element. It loads only when something has failed."""

import contextlib

# The reference may reject a user's own case, or be unable to follow it. That must not cost the report.
best_effort = contextlib.suppress(Exception)
