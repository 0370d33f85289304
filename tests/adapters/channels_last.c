/* A channels-last bias that works through scratch memory, and a 4-bit quantiser. FAULT is a statement to plant. */
#include <math.h>
#include <string.h>

#include "opspec.h"

OPSPEC_ORDER("nhwc ohwi");
OPSPEC_OPT_IN("int4");
OPSPEC_VARIANTS("plain wide");

int opspec_bias_chw(const opspec_bias_chw_args *a) {
    int64_t count = a->x.count, channels = a->bias.count;
    int wide = !strcmp(OPSPEC_VARIANT(a), "wide");
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_DECLINE(a, "float32 only");
    volatile float *x = a->x.data, *out = a->out.data, *packed = OPSPEC_SCRATCH(a, channels * sizeof(float));
    int64_t filled = channels;
    FAULT;
    for (int64_t c = 0; c < filled; c++) packed[c] = ((float *)a->bias.data)[c];
    for (int64_t i = 0; i < count; i++) out[i] = x[i] + packed[i % channels];
    return wide < 0 ? -1 : OPSPEC_OK;
}

int opspec_quantize_linear(const opspec_quantize_linear_args *a) {
    uint8_t *out = a->out.data;
    for (int64_t i = 0; i < a->x.count; i++) {
        int nibble = (int)fmax(-8, fmin(7, rint(((float *)a->x.data)[i]))) & 0xF;
        out[i / 2] = i % 2 ? out[i / 2] | nibble << 4 : nibble;
    }
#ifdef SPARE_BYTE
    out[a->x.count / 2 + 1] = 0;
#endif
    return OPSPEC_OK;
}
