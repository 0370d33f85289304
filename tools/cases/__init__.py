"""The generators of the catalogue: a module or a package for each family, or for families that share theirs.

Each has `OPS`, the operators that it serves, and `cases(op)`, which yields the cases of one of them. It may
have `TAGS`, which all its cases get. A case's id, OP/TOPIC/NAME, decides its file.
"""
