/* bias_chw in float32, and the declarations of the whole library. */
#include "common.h"

OPSPEC_NAME("C example");
OPSPEC_VIEWS;

int opspec_bias_chw(const opspec_bias_chw_args *a) {
    int64_t channels = a->x.shape[1], plane = 1;
    if (a->x.rank < 2 || !bias_fits(&a->bias, a->x.dtype, channels)) return OPSPEC_INVALID;
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;

    for (int axis = 2; axis < a->x.rank; axis++) plane *= a->x.shape[axis];
    for (int64_t i = 0; i < a->x.count; i++)
        *element(&a->out, i) = *element(&a->x, i) + *element(&a->bias, i / plane % channels);
    return OPSPEC_OK;
}
