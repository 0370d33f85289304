"""The C interface: what a library declares, its structs, and the memory that a call is lent."""
