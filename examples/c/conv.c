/* conv and conv_transpose in float32. One gathers from the image and the other scatters onto it. */
#include "common.h"

static int operands_agree(const opspec_tensor *x, const opspec_tensor *w, int64_t groups) {
    return x->rank > 2 && x->rank == w->rank && x->dtype == w->dtype && groups >= 1 &&
           w->shape[0] % groups == 0;
}

static void fill_with_bias(const opspec_tensor *out, const opspec_tensor *bias) {
    int64_t plane = volume(out->shape + 2);
    for (int64_t i = 0; i < out->count; i++)
        *element(out, i) = bias->data ? *element(bias, i / plane % out->shape[1]) : 0;
}

/* Both operators pair the same cells through the same weights, w[position channel, image channel, tap]. */
static void add_terms(const window *v, const opspec_tensor *image, const opspec_tensor *w,
                      const opspec_tensor *positions, int64_t groups, int onto_image) {
    int64_t cells = volume(v->image), taps = volume(v->kernel), stops = volume(v->positions);
    for (int64_t o = 0; o < stops; o++)
        for (int64_t t = 0; t < taps; t++) {
            int64_t i = cell_under(v, o, t);
            if (i < 0) continue;
            for (int64_t n = 0; n < image->shape[0]; n++) {
                float *at_i = element(image, n * image->shape[1] * cells + i);
                float *at_o = element(positions, n * positions->shape[1] * stops + o);
                const float *at_t = element(w, t);
                for (int64_t m = 0; m < w->shape[0]; m++) {
                    int64_t first = m / (w->shape[0] / groups) * w->shape[1];
                    for (int64_t c = 0; c < w->shape[1]; c++) {
                        float *cell = at_i + (first + c) * image->strides[1];
                        float *stop = at_o + m * positions->strides[1];
                        float weight = at_t[m * w->strides[0] + c * w->strides[1]];
                        if (onto_image) *cell += *stop * weight;
                        else *stop += *cell * weight;
                    }
                }
            }
        }
}

int opspec_conv(const opspec_conv_args *a) {
    int64_t positions[3];
    window v = WINDOW(a, a->x.shape + 2, a->w.shape + 2, positions);
    if (!operands_agree(&a->x, &a->w, a->groups) || a->x.shape[1] != a->w.shape[1] * a->groups ||
        !bias_fits(&a->bias, a->x.dtype, a->w.shape[0]) || !count_positions(&v, positions))
        return OPSPEC_INVALID;
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;

    fill_with_bias(&a->out, &a->bias);
    add_terms(&v, &a->x, &a->w, &a->out, a->groups, 0);
    return OPSPEC_OK;
}

int opspec_conv_transpose(const opspec_conv_transpose_args *a) {
    int64_t image[3];
    window v = WINDOW(a, image, a->w.shape + 2, a->x.shape + 2);
    if (!operands_agree(&a->x, &a->w, a->groups) || a->x.shape[1] != a->w.shape[0] ||
        !bias_fits(&a->bias, a->x.dtype, a->w.shape[1] * a->groups) || !attributes_valid(&v))
        return OPSPEC_INVALID;
    for (int axis = 0; axis < 3; axis++) {
        int64_t extra = a->output_padding[axis];
        wide full = (wide)(v.positions[axis] - 1) * v.strides[axis] + span(&v, axis);
        wide extent = full - v.begin[axis] - v.end[axis] + extra;
        if (extra < 0 || (extra >= v.strides[axis] && extra >= v.dilations[axis]) || extent < 1)
            return OPSPEC_INVALID;
        image[axis] = extent;
    }
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;

    fill_with_bias(&a->out, &a->bias);
    add_terms(&v, &a->out, &a->w, &a->x, a->groups, 1);
    return OPSPEC_OK;
}
