/* im2col and col2im in float32, in both layouts. */
#include <string.h>

#include "common.h"

static int is_nhwc(const char *layout) { return strcmp(layout, "nhwc") == 0; }

static int channels_valid(const char *layout, int64_t channels, int64_t groups) {
    return (is_nhwc(layout) || strcmp(layout, "nchw") == 0) && groups >= 1 && channels % groups == 0;
}

/* Visit every entry of the columns, with the image cell that it stands for. */
static void move(const window *v, const opspec_tensor *image, const opspec_tensor *cols, int nhwc,
                 int64_t groups, int onto_image) {
    int64_t cells = volume(v->image), taps = volume(v->kernel), stops = volume(v->positions);
    int64_t length = cols->shape[nhwc ? 2 : 1], channels = length / taps, per_group = channels / groups;
    for (int64_t number = 0; number < cols->count; number++) {
        int64_t n = number / (length * stops);
        int64_t o = nhwc ? number / length % stops : number % stops;
        int64_t row = nhwc ? number % length : number / stops % length;
        int64_t t = nhwc ? row / per_group % taps : row % taps;
        int64_t c = nhwc ? row / (per_group * taps) * per_group + row % per_group : row / taps;
        int64_t i = cell_under(v, o, t);
        float *entry = element(cols, number);
        if (i >= 0) {
            float *cell = element(image, nhwc ? (n * cells + i) * channels + c : (n * channels + c) * cells + i);
            if (onto_image) *cell += *entry;
            else memcpy(entry, cell, sizeof *entry); /* A copy keeps every bit, even of a signalling NaN. */
        } else if (!onto_image) {
            *entry = 0;
        }
    }
}

int opspec_im2col(const opspec_im2col_args *a) {
    if (a->spatial_rank < 1) return OPSPEC_INVALID;
    int nhwc = is_nhwc(a->layout);
    int64_t image[3] = {1, 1, 1}, positions[3], channels = a->x.shape[nhwc ? a->x.rank - 1 : 1];
    memcpy(image, a->x.shape + (nhwc ? 1 : 2), a->spatial_rank * sizeof *image);
    window v = WINDOW(a, image, a->kernel_shape, positions);
    if (!channels_valid(a->layout, channels, a->groups) || !count_positions(&v, positions))
        return OPSPEC_INVALID;
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;

    move(&v, &a->x, &a->out, nhwc, a->groups, 0);
    return OPSPEC_OK;
}

int opspec_col2im(const opspec_col2im_args *a) {
    int nhwc = is_nhwc(a->layout);
    int64_t positions[3], length = a->cols.shape[nhwc ? 2 : 1], stops = a->cols.shape[nhwc ? 1 : 2];
    window v = WINDOW(a, a->image_shape, a->kernel_shape, positions);
    if (a->spatial_rank < 1 || a->cols.rank != 3 || !count_positions(&v, positions) ||
        stops != volume(positions) || length % volume(v.kernel) != 0 ||
        !channels_valid(a->layout, length / volume(v.kernel), a->groups))
        return OPSPEC_INVALID;
    if (a->cols.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;

    for (int64_t i = 0; i < a->out.count; i++) *element(&a->out, i) = 0;
    move(&v, &a->out, &a->cols, nhwc, a->groups, 1);
    return OPSPEC_OK;
}
