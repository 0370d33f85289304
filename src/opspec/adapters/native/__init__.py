"""The C interface: its structs, and the guard pages around its buffers."""
