# Outside this repository, `opspec init header .` gives you opspec.h.
CPPFLAGS = -I../../src/opspec/include
CFLAGS = -std=c99 -O2 -g -Wall -Wextra -pedantic

kernels.so: conv.c
	$(CC) $(CPPFLAGS) $(CFLAGS) -shared -fPIC -o $@ conv.c
