"""Correct implementations that share no code with the reference, and ways to run them and the faults.

`floating` has whole implementations, which also refuse invalid calls. Each other family has `VARIANTS`:
kernels for valid calls, one for each lawful method.
"""
