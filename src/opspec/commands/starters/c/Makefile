SOURCES = kernels.c
CFLAGS = -O2 -g -Wall -Wextra -Werror=return-type
LDLIBS = -lm

kernels.so kernels-asan.so: $(SOURCES) $(wildcard *.h)
	$(CC) $(CPPFLAGS) $(CFLAGS) $(SANITIZE) -shared -fPIC $(LDFLAGS) -o $@ $(SOURCES) $(LDLIBS)

kernels-asan.so: SANITIZE = -fsanitize=address -fno-omit-frame-pointer

# Options go in ARGS: make check ARGS="--op conv -x"
check: kernels.so
	opspec check ./kernels.so $(ARGS)

# With GCC on Linux. The sanitizer's runtime must load first, and Python itself leaks at exit.
asan: kernels-asan.so
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 \
	    opspec check ./kernels-asan.so $(ARGS)

.PHONY: check asan
