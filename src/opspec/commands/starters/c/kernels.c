/* Your kernels. Build and check them with `make check`, or with CMake as CMakeLists.txt says.
 * opspec.h explains the arguments. */
#include "opspec.h"

OPSPEC_NAME("my kernels");
/* If your kernels trust their caller, have no invalid calls sent: OPSPEC_ALLOW("unchecked-arguments"); */

/* An ordinary kernel, which knows nothing of opspec. */
static void add_bias(const float *x, const float *bias, float *y, int64_t batch, int64_t channels,
                     int64_t plane) {
    for (int64_t n = 0; n < batch; n++)
        for (int64_t c = 0; c < channels; c++)
            for (int64_t i = 0; i < plane; i++) *y++ = *x++ + bias[c];
}

/* Its wrapper: refuse what is invalid, decline what the kernel cannot do, and call it. */
int opspec_bias_chw(const opspec_bias_chw_args *a) {
    int64_t channels = a->x.shape[1], plane = 1;
    if (a->x.rank < 2 || a->bias.rank != 1 || a->bias.shape[0] != channels) return OPSPEC_INVALID;
    if (a->bias.dtype != a->x.dtype) return OPSPEC_INVALID;
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;
    for (int axis = 2; axis < a->x.rank; axis++) plane *= a->x.shape[axis];
    add_bias((const float *)a->x.data, (const float *)a->bias.data, (float *)a->out.data, a->x.shape[0],
             channels, plane);
    return OPSPEC_OK;
}

/* Fill in the operators that you have. Delete the rest, so that a run spends no time on them. */
