/* cast and bitcast, among all four float types. A double holds each of their values exactly. */
#include <math.h>
#include <string.h>

#include "common.h"

/* A 16-bit type: its fraction bits, and the exponent of its smallest normal. */
typedef struct {
    int fraction, lowest;
} half_format;

static half_format format_of(int32_t dtype) {
    half_format float16 = {10, -14}, bfloat16 = {7, -126};
    return dtype == OPSPEC_FLOAT16 ? float16 : bfloat16;
}

static int infinity_of(half_format f) { return 0x7FFF >> f.fraction << f.fraction; }

static double from_half(uint16_t bits, half_format f) {
    int magnitude = bits & 0x7FFF, field = magnitude >> f.fraction;
    int binades = field ? field - 1 : 0; /* Subnormals have the spacing of the first normals. */
    double value = ldexp(magnitude - (binades << f.fraction), f.lowest + binades - f.fraction);
    if (magnitude >= infinity_of(f)) value = magnitude == infinity_of(f) ? INFINITY : NAN;
    return bits & 0x8000 ? -value : value;
}

static uint16_t to_half(double value, half_format f) {
    int sign = signbit(value) ? 0x8000 : 0;
    if (isnan(value)) return 0x7FFF;
    if (isinf(value)) return sign | infinity_of(f);
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int exponent = (int)(bits >> 52 & 0x7FF) - 1023, dropped = 52 - f.fraction;
    if (exponent < f.lowest) { /* A subnormal keeps fewer bits. */
        dropped += f.lowest - exponent;
        exponent = f.lowest;
    }
    if (dropped > 53) return sign;
    /* The one rounding: add just under a half, or a half if that makes a tie even. */
    uint64_t significand = bits << 12 >> 12 | 1ULL << 52, is_odd = significand >> dropped & 1;
    int units = (int)((significand + (1ULL << (dropped - 1)) - 1 + is_odd) >> dropped);
    /* A carry moves into the exponent by itself. */
    int magnitude = ((exponent - f.lowest) << f.fraction) + units;
    return sign | (magnitude < infinity_of(f) ? magnitude : infinity_of(f));
}

static double load(const opspec_tensor *t, int64_t number) {
    int64_t at = offset_of(t, number);
    if (t->dtype == OPSPEC_FLOAT64) return ((const double *)t->data)[at];
    if (t->dtype == OPSPEC_FLOAT32) return ((const float *)t->data)[at];
    return from_half(((const uint16_t *)t->data)[at], format_of(t->dtype));
}

static void store(const opspec_tensor *t, int64_t number, double value) {
    int64_t at = offset_of(t, number);
    if (t->dtype == OPSPEC_FLOAT64) ((double *)t->data)[at] = value;
    else if (t->dtype == OPSPEC_FLOAT32) ((float *)t->data)[at] = (float)value;
    else ((uint16_t *)t->data)[at] = to_half(value, format_of(t->dtype));
}

int opspec_cast(const opspec_cast_args *a) {
    for (int64_t i = 0; i < a->x.count; i++) store(&a->out, i, load(&a->x, i));
    return OPSPEC_OK;
}

int opspec_bitcast(const opspec_bitcast_args *a) {
    int64_t size = opspec_size_of(a->to);
    if (opspec_size_of(a->x.dtype) != size) return OPSPEC_INVALID;
    for (int64_t i = 0; i < a->x.count; i++)
        memcpy((char *)a->out.data + offset_of(&a->out, i) * size,
               (const char *)a->x.data + offset_of(&a->x, i) * size, size);
    return OPSPEC_OK;
}
