"""The scoreboard: real frameworks against the catalogue."""

#: The catalogue version that is measured. Raising it means measuring every framework again.
CATALOGUE = 1
