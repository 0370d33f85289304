/* opspec's functions for the kernels in kernels.h, in C or C++.
 *
 * The file that includes this defines LAUNCH(kernel, problem, tensors...). That carries the tensors to the
 * device, runs the kernel on them, carries them back and gives OPSPEC_OK.
 */
#include <string.h>

OPSPEC_MARGINS(4096);
OPSPEC_ALLOW("unchecked-arguments");

static problem problem_for(const opspec_tensor *out) {
    problem p;
    memset(&p, 0, sizeof p);
    p.count = out->count;
    return p;
}

int opspec_bias_chw(const opspec_bias_chw_args *a) {
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_DECLINE(a, "only float32");
    problem p = problem_for(&a->out);
    p.channels = a->x.shape[1];
    p.cells = 1;
    for (int axis = 2; axis < a->x.rank; axis++) p.cells *= a->x.shape[axis];
    return LAUNCH(bias_chw, p, &a->x, &a->bias, &a->out);
}

typedef struct {
    const int64_t *taps, *strides, *pads_begin, *pads_end, *dilations;
    int64_t groups;
    const char *layout;
} window;

#define WINDOW(a) {a->kernel_shape, a->strides, a->pads_begin, a->pads_end, a->dilations, a->groups, a->layout}

static problem window_problem(const window *w, const opspec_tensor *image, const opspec_tensor *out) {
    problem p = problem_for(out);
    p.groups = w->groups;
    p.channels_last = strcmp(w->layout, "nhwc") == 0;
    p.channels = image->shape[p.channels_last ? image->rank - 1 : 1];
    p.cells = 1;
    const int64_t *extents = image->shape + (p.channels_last ? 1 : 2);
    for (int axis = 0; axis < 3; axis++) {
        p.image[axis] = axis < image->rank - 2 ? extents[axis] : 1;
        p.cells *= p.image[axis];
        p.taps[axis] = w->taps[axis];
        p.strides[axis] = w->strides[axis];
        p.pads[axis] = w->pads_begin[axis];
        p.dilations[axis] = w->dilations[axis];
        long padded = p.image[axis] + w->pads_begin[axis] + w->pads_end[axis];
        long span = p.dilations[axis] * (p.taps[axis] - 1) + 1;
        p.positions[axis] = (padded - span) / p.strides[axis] + 1;
    }
    return p;
}

int opspec_im2col(const opspec_im2col_args *a) {
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_DECLINE(a, "only float32");
    window w = WINDOW(a);
    return LAUNCH(im2col, window_problem(&w, &a->x, &a->out), &a->x, &a->out);
}

int opspec_col2im(const opspec_col2im_args *a) {
    if (a->cols.dtype != OPSPEC_FLOAT32) return OPSPEC_DECLINE(a, "only float32");
    window w = WINDOW(a);
    return LAUNCH(col2im, window_problem(&w, &a->out, &a->out), &a->cols, &a->out);
}

int opspec_cast(const opspec_cast_args *a) {
    problem p = problem_for(&a->out);
    if (a->x.dtype == OPSPEC_FLOAT32) {
        if (a->to == OPSPEC_FLOAT16) return LAUNCH(to_float16, p, &a->x, &a->out);
        if (a->to == OPSPEC_BFLOAT16) return LAUNCH(to_bfloat16, p, &a->x, &a->out);
    } else if (a->to == OPSPEC_FLOAT32) {
        if (a->x.dtype == OPSPEC_FLOAT16) return LAUNCH(from_float16, p, &a->x, &a->out);
        if (a->x.dtype == OPSPEC_BFLOAT16) return LAUNCH(from_bfloat16, p, &a->x, &a->out);
    }
    return OPSPEC_DECLINE(a, "only between float32 and a 16-bit float");
}
