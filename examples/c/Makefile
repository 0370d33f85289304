# Outside this repository, `opspec init header .` gives you opspec.h.
CPPFLAGS = -I../../src/opspec/include
CFLAGS = -std=c99 -O2 -g -Wall -Wextra -pedantic
SOURCES = bias.c columns.c conv.c convert.c

kernels.so: $(SOURCES) common.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -shared -fPIC -o $@ $(SOURCES) -lm
