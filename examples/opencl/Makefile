# Outside this repository, `opspec init header .` gives you opspec.h.
CPPFLAGS = -I../../src/opspec/include
CFLAGS = -std=c99 -O2 -g -Wall -Wextra -pedantic

kernels.so: host.c program.inc ../device/operators.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -shared -fPIC -o $@ host.c -lOpenCL

# The program's text, as a list of bytes.
program.inc: program.cl ../device/problem.h ../device/kernels.h
	$(CC) -E -P -undef -x c program.cl | od -An -v -td1 | sed 's/[0-9][0-9]*/&,/g' > $@
