"""The generators of the catalogue, one module per topic."""
