/* Kernels for OpenCL, CUDA and HIP, with one thread for each element of the result.
 *
 * They use OpenCL's built-in functions, and the macros KERNEL, FUNCTION and GLOBAL. Threads come in whole
 * blocks, so the last ones may have no element.
 */

KERNEL void bias_chw(GLOBAL const float *x, GLOBAL const float *bias, GLOBAL float *y, problem p) {
    long i = get_global_id(0);
    if (i < p.count) y[i] = x[i] + bias[i / p.cells % p.channels];
}

FUNCTION long volume(const long *extents) { return extents[0] * extents[1] * extents[2]; }

/* The image cell under a tap at a position, or -1 on padding. All three are row-major numbers. */
FUNCTION long cell_under(const problem *p, long position, long tap) {
    long cell = 0, step = 1;
    for (int axis = 2; axis >= 0; axis--) {
        long o = position % p->positions[axis], t = tap % p->taps[axis];
        long at = o * p->strides[axis] - p->pads[axis] + t * p->dilations[axis];
        if (at < 0 || at >= p->image[axis]) return -1;
        cell += at * step;
        step *= p->image[axis];
        position /= p->positions[axis];
        tap /= p->taps[axis];
    }
    return cell;
}

/* The position at which a tap lies on a cell, or -1 if there is none. */
FUNCTION long position_over(const problem *p, long cell, long tap) {
    long position = 0, step = 1;
    for (int axis = 2; axis >= 0; axis--) {
        long start = cell % p->image[axis] + p->pads[axis] - tap % p->taps[axis] * p->dilations[axis];
        long o = start / p->strides[axis];
        if (start < 0 || start % p->strides[axis] != 0 || o >= p->positions[axis]) return -1;
        position += o * step;
        step *= p->positions[axis];
        cell /= p->image[axis];
        tap /= p->taps[axis];
    }
    return position;
}

/* The cells are copied as integers, which keeps every bit of a NaN. */
KERNEL void im2col(GLOBAL const unsigned *x, GLOBAL unsigned *cols, problem p) {
    long i = get_global_id(0);
    if (i >= p.count) return;
    long taps = volume(p.taps), positions = volume(p.positions), rows = p.channels * taps;
    long n = i / (rows * positions), per_group = p.channels / p.groups;
    if (p.channels_last) {
        long row = i % rows, c = row / (per_group * taps) * per_group + row % per_group;
        long cell = cell_under(&p, i / rows % positions, row / per_group % taps);
        cols[i] = cell < 0 ? 0 : x[(n * p.cells + cell) * p.channels + c];
    } else {
        long row = i / positions % rows, cell = cell_under(&p, i % positions, row % taps);
        cols[i] = cell < 0 ? 0 : x[(n * p.channels + row / taps) * p.cells + cell];
    }
}

/* Each cell gathers its own sum, so no atomic addition is needed. */
KERNEL void col2im(GLOBAL const float *cols, GLOBAL float *image, problem p) {
    long i = get_global_id(0);
    if (i >= p.count) return;
    long taps = volume(p.taps), positions = volume(p.positions), rows = p.channels * taps;
    long n = i / (p.channels * p.cells), per_group = p.channels / p.groups;
    long c = p.channels_last ? i % p.channels : i / p.cells % p.channels;
    long cell = p.channels_last ? i / p.channels % p.cells : i % p.cells;
    float sum = 0;
    for (long tap = 0; tap < taps; tap++) {
        long position = position_over(&p, cell, tap);
        if (position < 0) continue;
        if (p.channels_last)
            sum += cols[(n * positions + position) * rows + (c / per_group * taps + tap) * per_group + c % per_group];
        else
            sum += cols[(n * rows + c * taps + tap) * positions + position];
    }
    image[i] = sum;
}

KERNEL void to_float16(GLOBAL const float *x, GLOBAL half *y, problem p) {
    long i = get_global_id(0);
    if (i < p.count) vstore_half_rte(x[i], i, y);
}

KERNEL void from_float16(GLOBAL const half *x, GLOBAL float *y, problem p) {
    long i = get_global_id(0);
    if (i < p.count) y[i] = vload_half(i, x);
}

/* A bfloat16 is the upper half of a float32's bits. */
KERNEL void to_bfloat16(GLOBAL const unsigned *x, GLOBAL unsigned short *y, problem p) {
    long i = get_global_id(0);
    if (i >= p.count) return;
    unsigned bits = x[i], is_odd = bits >> 16 & 1;
    int is_nan = (bits & 0x7FFFFFFF) > 0x7F800000;
    y[i] = is_nan ? 0x7FC0 : (bits + 0x7FFF + is_odd) >> 16; /* To the nearest, with ties to even. */
}

KERNEL void from_bfloat16(GLOBAL const unsigned short *x, GLOBAL unsigned *y, problem p) {
    long i = get_global_id(0);
    if (i < p.count) y[i] = (unsigned)x[i] << 16;
}
