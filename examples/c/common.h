/* Indexing and window geometry. Every access goes through the strides, so any view works. */
#ifndef COMMON_H
#define COMMON_H

#include "opspec.h"

/* Where the element with this row-major number is stored. */
static inline int64_t offset_of(const opspec_tensor *t, int64_t number) {
    int64_t offset = 0;
    for (int axis = t->rank - 1; axis >= 0; axis--) {
        offset += number % t->shape[axis] * t->strides[axis];
        number /= t->shape[axis];
    }
    return offset;
}

static inline float *element(const opspec_tensor *t, int64_t number) {
    return (float *)t->data + offset_of(t, number);
}

/* An absent bias adds nothing, and a given one has one value per channel. */
static inline int bias_fits(const opspec_tensor *bias, int32_t dtype, int64_t channels) {
    return !bias->data || (bias->dtype == dtype && bias->rank == 1 && bias->shape[0] == channels);
}

/* Attributes may be any 64-bit integers, so the arithmetic on them needs more. */
__extension__ typedef __int128 wide;

/* Always three axes: the header fills the unused ones with extents of 1. */
typedef struct {
    const int64_t *image, *kernel, *positions, *strides, *begin, *end, *dilations;
} window;

#define WINDOW(a, image, kernel, positions) \
    {image, kernel, positions, (a)->strides, (a)->pads_begin, (a)->pads_end, (a)->dilations}

static inline int64_t volume(const int64_t *extents) { return extents[0] * extents[1] * extents[2]; }

static inline wide span(const window *w, int axis) {
    return (wide)w->dilations[axis] * (w->kernel[axis] - 1) + 1;
}

static inline int attributes_valid(const window *w) {
    for (int axis = 0; axis < 3; axis++)
        if (w->kernel[axis] < 1 || w->strides[axis] < 1 || w->dilations[axis] < 1 || w->begin[axis] < 0 ||
            w->end[axis] < 0)
            return 0;
    return 1;
}

/* Count the positions along each axis. Returns 0 if the window is invalid or does not fit. */
static inline int count_positions(const window *w, int64_t *positions) {
    if (!attributes_valid(w)) return 0;
    for (int axis = 0; axis < 3; axis++) {
        wide room = (wide)w->image[axis] + w->begin[axis] + w->end[axis] - span(w, axis);
        if (room < 0) return 0;
        positions[axis] = room / w->strides[axis] + 1;
    }
    return 1;
}

/* The image cell under a tap at a position, or -1 on padding. All three are row-major numbers. */
static inline int64_t cell_under(const window *w, int64_t position, int64_t tap) {
    int64_t cell = 0, step = 1;
    for (int axis = 2; axis >= 0; axis--) {
        int64_t o = position % w->positions[axis], t = tap % w->kernel[axis];
        wide i = (wide)o * w->strides[axis] - w->begin[axis] + (wide)t * w->dilations[axis];
        if (i < 0 || i >= w->image[axis]) return -1;
        cell += i * step;
        step *= w->image[axis];
        position /= w->positions[axis];
        tap /= w->kernel[axis];
    }
    return cell;
}

#endif
