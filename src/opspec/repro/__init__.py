"""Stand-alone programs that repeat one check without opspec."""
