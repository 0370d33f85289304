"""The C interface, and the stand-alone programs that repeat one check."""
