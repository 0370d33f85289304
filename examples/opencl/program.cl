/* The OpenCL program. The Makefile expands the includes, and builds the text into the library. */
#define KERNEL static
#define FUNCTION static
#define GLOBAL __global
#include "../device/problem.h"
#include "../device/kernels.h"

/* The host cannot point into the middle of a buffer, so each tensor comes as a region and an offset. */
#define TENSOR(t) __global char *t##_region, long t##_offset
#define DATA(t) (__global void *)(t##_region + t##_offset)

#define ONE_INPUT(name) \
    __kernel void run_##name(TENSOR(x), TENSOR(out), problem p) { name(DATA(x), DATA(out), p); }

ONE_INPUT(im2col)
ONE_INPUT(col2im)
ONE_INPUT(to_float16)
ONE_INPUT(from_float16)
ONE_INPUT(to_bfloat16)
ONE_INPUT(from_bfloat16)

__kernel void run_bias_chw(TENSOR(x), TENSOR(bias), TENSOR(out), problem p) {
    bias_chw(DATA(x), DATA(bias), DATA(out), p);
}
