"""Small changes to the reference and to the code that judges, which the cases and tests must notice."""
