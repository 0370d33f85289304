/* opspec.h: check a kernel with `opspec check ./kernels.so`. C99 or C++. MIT licence.
 * Generated from the operator records by `python -m tools.header`.
 *
 * Define any of the functions below, and link them into a shared library:
 *
 *     #include "opspec.h"
 *     OPSPEC_ALLOW("unchecked-arguments");   // my_bias does not validate
 *     int opspec_bias_chw(const opspec_bias_chw_args *a) {
 *         if (a->x.dtype != OPSPEC_FLOAT32 || a->x.rank != 4) return OPSPEC_UNSUPPORTED;
 *         const int64_t *s = a->x.shape;
 *         my_bias(a->x.data, a->bias.data, a->out.data, s[0], s[1], s[2] * s[3]);
 *         return OPSPEC_OK;
 *     }
 *
 * Memory
 * - The caller owns every buffer. Keep no pointer, and let all your threads finish before you return.
 * - Write every element of `out`, which arrives full of garbage. Leave the inputs alone.
 * - Tensors are dense and row-major, unless you declare OPSPEC_VIEWS or OPSPEC_ORDER.
 * - Alignment: `data` is aligned to one element and no more, unless you declare OPSPEC_ALIGN.
 * - Each call is made twice, with a guard page right after every buffer and then right before it.
 *   Reading or writing outside a buffer stops the call, and the report names the operand.
 *
 * Arguments
 * - Defaults are filled in, and `out` has its dtype and shape.
 * - Per-axis arrays start with the outermost axis. Entries past `spatial_rank` are neutral: 0 for
 *   padding, else 1. Extents past a tensor's rank are 1. So loops over three axes also serve one or two.
 * - A clamp that is not set is infinite or, for a quantised operator, INT32_MIN or INT32_MAX.
 * - Some calls are invalid on purpose: a stride of 0, mixed dtypes, shapes that do not fit. Return
 *   OPSPEC_INVALID, and do not trust the shape of `out`. Or declare OPSPEC_ALLOW("unchecked-arguments").
 *
 * Later versions only add operators and append opt-in fields, so a built library keeps working.
 * `struct_size` is the caller's sizeof of the struct.
 */
#ifndef OPSPEC_H
#define OPSPEC_H

#include <stdint.h>

#define OPSPEC_HEADER_VERSION 2
#define OPSPEC_MAX_RANK 8
#define OPSPEC_MAX_AXES 3

/* What a function returns. Any other value fails the check. */
enum {
    OPSPEC_OK = 0,            /* `out` holds the result */
    OPSPEC_UNSUPPORTED = 100, /* this kernel does not do that dtype, rank or feature */
    OPSPEC_INVALID = 101      /* the arguments break the operator's constraints */
};

/* Dtypes. A float16 or bfloat16 is a uint16_t of its bits, and a float8 a uint8_t. A bool is one byte, 0 or 1.
 * A tensor of int4 or uint4 is always dense. Element i of the whole, in row-major order, is in byte i / 2: in the
 * low half if i is even. A spare half at the end is 0 in an input, and may hold anything in `out`. */
enum {
    OPSPEC_ABSENT = 0,
    OPSPEC_FLOAT16 = 1,
    OPSPEC_BFLOAT16 = 2,
    OPSPEC_FLOAT32 = 3,
    OPSPEC_FLOAT64 = 4,
    OPSPEC_INT8 = 5,
    OPSPEC_UINT8 = 6,
    OPSPEC_INT16 = 7,
    OPSPEC_UINT16 = 8,
    OPSPEC_INT32 = 9,
    OPSPEC_INT64 = 10,
    OPSPEC_BOOL = 11,
    OPSPEC_FLOAT8_E4M3FN = 12,
    OPSPEC_FLOAT8_E5M2 = 13,
    OPSPEC_INT4 = 14,
    OPSPEC_UINT4 = 15
};

/* Bytes in one element. For the 4-bit types it is 1, the byte that two elements share. */
static inline int opspec_size_of(int32_t dtype) {
    static const int sizes[] = {0, 2, 2, 4, 8, 1, 1, 2, 2, 4, 8, 1, 1, 1, 1, 1};
    return sizes[dtype];
}

/* An optional operand that is absent has data NULL, dtype OPSPEC_ABSENT and count 0. */
typedef struct opspec_tensor {
    void *data; /* the element whose indices are all 0 */
    int32_t dtype;
    int32_t rank;
    int64_t count; /* number of elements: 1 at rank 0, and 0 for an empty batch */
    int64_t shape[OPSPEC_MAX_RANK];
    int64_t strides[OPSPEC_MAX_RANK]; /* in elements, not bytes */
} opspec_tensor;

typedef struct opspec_list {
    int64_t count; /* -1 if an optional list is absent */
    int64_t values[OPSPEC_MAX_RANK];
} opspec_list;

/* Inside a function, where `a` points to its arguments:
 *
 *     float *packed = (float *)OPSPEC_SCRATCH(a, bytes);  // until the function returns; poisoned and guarded like
 *                                                         // an operand, and aligned to 16 or to OPSPEC_ALIGN
 *     return OPSPEC_DECLINE(a, "no 3-D kernel");          // OPSPEC_UNSUPPORTED, with a reason for the summary
 *     if (!strcmp(OPSPEC_VARIANT(a), "avx2")) ...         // one of OPSPEC_VARIANTS, or "" without them
 */
typedef struct opspec_caller {
    const char *variant;
    void *(*scratch)(int64_t bytes);
    void (*decline)(const char *reason);
} opspec_caller;

#define OPSPEC_SCRATCH(a, bytes) ((a)->caller->scratch((int64_t)(bytes)))
#define OPSPEC_DECLINE(a, reason) ((a)->caller->decline(reason), OPSPEC_UNSUPPORTED)
#define OPSPEC_VARIANT(a) ((a)->caller->variant)

#ifdef __cplusplus
#define OPSPEC_EXTERN extern "C"
#else
#define OPSPEC_EXTERN extern
#endif
#ifdef __GNUC__
#define OPSPEC_API OPSPEC_EXTERN __attribute__((visibility("default")))
#else
#define OPSPEC_API OPSPEC_EXTERN
#endif

/* Declarations, all optional. Write each at most once in a library, outside any function.
 *
 *     OPSPEC_NAME("my kernels 1.2");        // for the report
 *     OPSPEC_ALLOW("tf32 transform:conv");  // allowances, for all operators or for one
 *     OPSPEC_OPT_IN("int4 auto_pad:conv");  // opt-in dtypes and fields that you honour, likewise; the other
 *                                           // fields keep their defaults
 *     OPSPEC_ORDER("nhwc ohwi");            // the order in memory of activations, then of weights; `shape` keeps
 *                                           // the spec's order. One operator can differ: "ihwo:conv_transpose"
 *     OPSPEC_VARIANTS("avx2 avx512");       // each call is made with each
 *     OPSPEC_VIEWS;                         // you honour the strides of every tensor, `out` included
 *     OPSPEC_ALIGN(64);                     // bytes; a read between a buffer's end and the next boundary
 *                                           // then goes unseen. Not with OPSPEC_VIEWS.
 *     OPSPEC_MARGINS(4096);                 // for a device: see OPSPEC_REGION
 */
#define OPSPEC_NAME(text) const char opspec_name[] = text
#define OPSPEC_ALLOW(names) const char opspec_allow[] = names
#define OPSPEC_OPT_IN(names) const char opspec_opt_in[] = names
#define OPSPEC_ORDER(words) const char opspec_order[] = words
#define OPSPEC_VARIANTS(names) const char opspec_variants[] = names
#define OPSPEC_VIEWS const int32_t opspec_views = 1
#define OPSPEC_ALIGN(bytes) const int32_t opspec_align = bytes
#define OPSPEC_MARGINS(bytes) const int32_t opspec_margins = bytes
OPSPEC_API const char opspec_name[], opspec_allow[], opspec_opt_in[], opspec_order[], opspec_variants[];
OPSPEC_API const int32_t opspec_views, opspec_align, opspec_margins;

/* Guard pages do not reach a device. With OPSPEC_MARGINS, every buffer has so many poisoned bytes on both sides,
 * and each call is made once. Copy a tensor's whole region to the device, give the kernel the address there plus
 * `offset`, and copy the whole region back, an input's too. A stray write is then reported, and a stray read
 * spoils the result. */
typedef struct opspec_region {
    void *start;
    int64_t bytes;
    int64_t offset; /* from `start` to the tensor's `data` */
} opspec_region;

#define OPSPEC_REGION(tensor) opspec_region_of(&(tensor), opspec_margins)

/* That of an absent operand is empty. */
static inline opspec_region opspec_region_of(const opspec_tensor *t, int64_t margin) {
    opspec_region region = {t->data, 0, 0};
    int64_t span = t->count > 0;
    int axis;
    if (t->dtype == OPSPEC_ABSENT) return region;
    for (axis = 0; axis < t->rank && t->count > 0; axis++) span += (t->shape[axis] - 1) * t->strides[axis];
    if (t->dtype == OPSPEC_INT4 || t->dtype == OPSPEC_UINT4) span = (span + 1) / 2;
    region.start = (char *)t->data - margin;
    region.bytes = span * opspec_size_of(t->dtype) + 2 * margin;
    region.offset = margin;
    return region;
}

typedef struct opspec_bias_chw_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, [N, C, ...] */
    opspec_tensor bias;                      /* One value per channel, [C] */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_bias_chw_args;
OPSPEC_API int opspec_bias_chw(const opspec_bias_chw_args *a);

typedef struct opspec_bias_chw_grad_args {
    int64_t struct_size;
    opspec_tensor dy;                        /* Gradient of the output, [N, C, ...] */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_bias_chw_grad_args;
OPSPEC_API int opspec_bias_chw_grad(const opspec_bias_chw_grad_args *a);

typedef struct opspec_conv_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, [N, Cin, in...] */
    opspec_tensor w;                         /* Weights, [Cout, Cin/G, k...] */
    opspec_tensor bias;                      /* One value per output channel, [Cout]; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const char *auto_pad;                    /* Opt-in. "NOTSET", "VALID", "SAME_UPPER" or "SAME_LOWER" */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    opspec_tensor residual;                  /* Opt-in. Added after the bias; of the result's shape; may be absent */
    double clamp_min;                        /* Opt-in. The least result */
    double clamp_max;                        /* Opt-in. The greatest result */
} opspec_conv_args;
OPSPEC_API int opspec_conv(const opspec_conv_args *a);

typedef struct opspec_conv_grad_input_args {
    int64_t struct_size;
    opspec_tensor dy;                        /* Gradient of the output, [N, Cout, out...] */
    opspec_tensor w;                         /* Weights, [Cout, Cin/G, k...] */
    opspec_tensor out;                       /* The result */
    opspec_list x_shape;                     /* The whole shape of x, and so of the result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_conv_grad_input_args;
OPSPEC_API int opspec_conv_grad_input(const opspec_conv_grad_input_args *a);

typedef struct opspec_conv_grad_weight_args {
    int64_t struct_size;
    opspec_tensor dy;                        /* Gradient of the output, [N, Cout, out...] */
    opspec_tensor x;                         /* Input, [N, Cin, in...] */
    opspec_tensor out;                       /* The result */
    opspec_list w_shape;                     /* The whole shape of w, and so of the result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_conv_grad_weight_args;
OPSPEC_API int opspec_conv_grad_weight(const opspec_conv_grad_weight_args *a);

typedef struct opspec_conv_transpose_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, [N, Cin, in...] */
    opspec_tensor w;                         /* Weights, [Cin, Cout/G, k...] */
    opspec_tensor bias;                      /* One value per output channel, [Cout]; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    int64_t output_padding[OPSPEC_MAX_AXES]; /* Cells added at the end of each axis */
    const char *auto_pad;                    /* Opt-in. "NOTSET", "VALID", "SAME_UPPER" or "SAME_LOWER" */
    opspec_list output_shape;                /* Opt-in. The result's spatial extents, which then decide the pads */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    opspec_tensor residual;                  /* Opt-in. Added after the bias; of the result's shape; may be absent */
    double clamp_min;                        /* Opt-in. The least result */
    double clamp_max;                        /* Opt-in. The greatest result */
} opspec_conv_transpose_args;
OPSPEC_API int opspec_conv_transpose(const opspec_conv_transpose_args *a);

typedef struct opspec_conv_transpose_grad_input_args {
    int64_t struct_size;
    opspec_tensor dy;                        /* Gradient of the output, [N, Cout, out...] */
    opspec_tensor w;                         /* Weights, [Cin, Cout/G, k...] */
    opspec_tensor out;                       /* The result */
    opspec_list x_shape;                     /* The whole shape of x, and so of the result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    int64_t output_padding[OPSPEC_MAX_AXES]; /* Cells added at the end of each axis */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_conv_transpose_grad_input_args;
OPSPEC_API int opspec_conv_transpose_grad_input(const opspec_conv_transpose_grad_input_args *a);

typedef struct opspec_conv_transpose_grad_weight_args {
    int64_t struct_size;
    opspec_tensor dy;                        /* Gradient of the output, [N, Cout, out...] */
    opspec_tensor x;                         /* Input, [N, Cin, in...] */
    opspec_tensor out;                       /* The result */
    opspec_list w_shape;                     /* The whole shape of w, and so of the result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    int64_t output_padding[OPSPEC_MAX_AXES]; /* Cells added at the end of each axis */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_conv_transpose_grad_weight_args;
OPSPEC_API int opspec_conv_transpose_grad_weight(const opspec_conv_transpose_grad_weight_args *a);

typedef struct opspec_cast_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input of any shape */
    opspec_tensor out;                       /* The result */
    int32_t to;                              /* The result's dtype */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    int64_t saturate;                        /* Opt-in. 1 to clamp to the finite range of a float8 target, else 0 */
} opspec_cast_args;
OPSPEC_API int opspec_cast(const opspec_cast_args *a);

typedef struct opspec_bitcast_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input of any shape */
    opspec_tensor out;                       /* The result */
    int32_t to;                              /* The result's dtype */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_bitcast_args;
OPSPEC_API int opspec_bitcast(const opspec_bitcast_args *a);

typedef struct opspec_im2col_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Image, [N, C, in...] or [N, in..., C] */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t kernel_shape[OPSPEC_MAX_AXES];   /* Taps per axis */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const char *layout;                      /* "nchw" or "nhwc" */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_im2col_args;
OPSPEC_API int opspec_im2col(const opspec_im2col_args *a);

typedef struct opspec_col2im_args {
    int64_t struct_size;
    opspec_tensor cols;                      /* Columns, [N, C*K, L] or [N, L, C*K] */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t image_shape[OPSPEC_MAX_AXES];    /* The image's spatial extents alone */
    int64_t kernel_shape[OPSPEC_MAX_AXES];   /* Taps per axis */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const char *layout;                      /* "nchw" or "nhwc" */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_col2im_args;
OPSPEC_API int opspec_col2im(const opspec_col2im_args *a);

typedef struct opspec_quantize_linear_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input of any shape: float32, float16 or bfloat16 */
    opspec_tensor y_scale;                   /* A scalar, or one value per index of axis or block, in the dtype of x */
    opspec_tensor y_zero_point;              /* In the result's dtype, shaped like y_scale; uint8 0 if absent; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t axis;                            /* The axis that scales or blocks run along; negative counts from the end */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    int64_t block_size;                      /* Opt-in. How many neighbours along axis share a scale; 0 for no blocks */
} opspec_quantize_linear_args;
OPSPEC_API int opspec_quantize_linear(const opspec_quantize_linear_args *a);

typedef struct opspec_dequantize_linear_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input of any shape: int8, uint8, int4, uint4 or a float8 type */
    opspec_tensor x_scale;                   /* A scalar, or one value per index of axis or block, in the result's dtype */
    opspec_tensor x_zero_point;              /* In the dtype of x, shaped like x_scale; 0 if absent; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t axis;                            /* The axis that scales or blocks run along; negative counts from the end */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    int64_t block_size;                      /* Opt-in. How many neighbours along axis share a scale; 0 for no blocks */
} opspec_dequantize_linear_args;
OPSPEC_API int opspec_dequantize_linear(const opspec_dequantize_linear_args *a);

typedef struct opspec_conv_integer_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, int8 or uint8, [N, Cin, in...] */
    opspec_tensor w;                         /* Weights, int8 or uint8, [Cout, Cin/G, k...] */
    opspec_tensor x_zero_point;              /* Scalar in the dtype of x; 0 if absent; may be absent */
    opspec_tensor w_zero_point;              /* Scalar or [Cout], in the dtype of w; 0 if absent; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_conv_integer_args;
OPSPEC_API int opspec_conv_integer(const opspec_conv_integer_args *a);

typedef struct opspec_matmul_integer_args {
    int64_t struct_size;
    opspec_tensor a;                         /* Left factor, int8 or uint8, [..., M, K] or [K] */
    opspec_tensor b;                         /* Right factor, int8 or uint8, [..., K, N] or [K] */
    opspec_tensor a_zero_point;              /* Scalar or per row, in the dtype of a; 0 if absent; may be absent */
    opspec_tensor b_zero_point;              /* Scalar or per column, in the dtype of b; 0 if absent; may be absent */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_matmul_integer_args;
OPSPEC_API int opspec_matmul_integer(const opspec_matmul_integer_args *a);

typedef struct opspec_qlinear_conv_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, int8 or uint8, [N, Cin, in...] */
    opspec_tensor x_scale;                   /* float32 scalar */
    opspec_tensor x_zero_point;              /* Scalar in the dtype of x */
    opspec_tensor w;                         /* Weights, int8 or uint8, [Cout, Cin/G, k...] */
    opspec_tensor w_scale;                   /* float32, scalar or [Cout] */
    opspec_tensor w_zero_point;              /* Scalar or [Cout], in the dtype of w */
    opspec_tensor y_scale;                   /* float32 scalar */
    opspec_tensor y_zero_point;              /* int8 or uint8 scalar; the result has its dtype */
    opspec_tensor b;                         /* Bias, int32, [Cout], in units of x_scale * w_scale; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    int64_t clamp_min;                       /* Opt-in. The least result, as a quantised value */
    int64_t clamp_max;                       /* Opt-in. The greatest result, as a quantised value */
} opspec_qlinear_conv_args;
OPSPEC_API int opspec_qlinear_conv(const opspec_qlinear_conv_args *a);

typedef struct opspec_qlinear_matmul_args {
    int64_t struct_size;
    opspec_tensor a;                         /* Left factor, int8 or uint8, [..., M, K] or [K] */
    opspec_tensor a_scale;                   /* float32, scalar or one per row */
    opspec_tensor a_zero_point;              /* In the dtype of a, shaped like a_scale */
    opspec_tensor b;                         /* Right factor, int8 or uint8, [..., K, N] or [K] */
    opspec_tensor b_scale;                   /* float32, scalar or one per column */
    opspec_tensor b_zero_point;              /* In the dtype of b, shaped like b_scale */
    opspec_tensor y_scale;                   /* float32 scalar */
    opspec_tensor y_zero_point;              /* int8 or uint8 scalar; the result has its dtype */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    opspec_tensor bias;                      /* Opt-in. int32, [N], in units of a_scale * b_scale; may be absent */
    int64_t clamp_min;                       /* Opt-in. The least result, as a quantised value */
    int64_t clamp_max;                       /* Opt-in. The greatest result, as a quantised value */
} opspec_qlinear_matmul_args;
OPSPEC_API int opspec_qlinear_matmul(const opspec_qlinear_matmul_args *a);

typedef struct opspec_qlinear_conv_transpose_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input, int8 or uint8, [N, Cin, in...] */
    opspec_tensor x_scale;                   /* float32 scalar */
    opspec_tensor x_zero_point;              /* Scalar in the dtype of x */
    opspec_tensor w;                         /* Weights, int8 or uint8, [Cin, Cout/G, k...] */
    opspec_tensor w_scale;                   /* float32, scalar or [Cout] */
    opspec_tensor w_zero_point;              /* Scalar or [Cout], in the dtype of w */
    opspec_tensor y_scale;                   /* float32 scalar */
    opspec_tensor y_zero_point;              /* int8 or uint8 scalar; the result has its dtype */
    opspec_tensor b;                         /* Bias, int32, [Cout], in units of x_scale * w_scale; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t spatial_rank;                    /* Number of spatial axes */
    int64_t strides[OPSPEC_MAX_AXES];        /* Step between window positions, per axis */
    int64_t pads_begin[OPSPEC_MAX_AXES];     /* Before each axis's first cell */
    int64_t pads_end[OPSPEC_MAX_AXES];       /* After each axis's last cell */
    int64_t dilations[OPSPEC_MAX_AXES];      /* Step between taps, per axis */
    int64_t groups;                          /* Number of channel groups, G */
    int64_t output_padding[OPSPEC_MAX_AXES]; /* Cells added at the end of each axis */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    int64_t clamp_min;                       /* Opt-in. The least result, as a quantised value */
    int64_t clamp_max;                       /* Opt-in. The greatest result, as a quantised value */
} opspec_qlinear_conv_transpose_args;
OPSPEC_API int opspec_qlinear_conv_transpose(const opspec_qlinear_conv_transpose_args *a);

typedef struct opspec_non_max_suppression_args {
    int64_t struct_size;
    opspec_tensor boxes;                     /* float32, [N, B, 4] */
    opspec_tensor scores;                    /* float32, [N, C, B] */
    opspec_tensor max_output_boxes_per_class; /* int64 scalar; 0 if absent; may be absent */
    opspec_tensor iou_threshold;             /* float32 scalar from 0 to 1; 0 if absent; may be absent */
    opspec_tensor score_threshold;           /* float32 scalar; no threshold if absent; may be absent */
    opspec_tensor out;                       /* The result */
    int64_t *out_rows;                       /* Set it to the number of rows written; out.shape[0] is the room */
    int64_t center_point_box;                /* 0 for two corners, 1 for a centre and two extents */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_non_max_suppression_args;
OPSPEC_API int opspec_non_max_suppression(const opspec_non_max_suppression_args *a);

typedef struct opspec_is_inf_args {
    int64_t struct_size;
    opspec_tensor x;                         /* Input of any shape, in a float type */
    opspec_tensor out;                       /* The result */
    int64_t detect_negative;                 /* 1 if negative infinity counts, else 0 */
    int64_t detect_positive;                 /* 1 if positive infinity counts, else 0 */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_is_inf_args;
OPSPEC_API int opspec_is_inf(const opspec_is_inf_args *a);

typedef struct opspec_squeeze_args {
    int64_t struct_size;
    opspec_tensor data;                      /* Input of any shape and dtype */
    opspec_tensor axes;                      /* int64 vector: the axes to remove; all of extent 1 if absent; may be absent */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_squeeze_args;
OPSPEC_API int opspec_squeeze(const opspec_squeeze_args *a);

typedef struct opspec_unsqueeze_args {
    int64_t struct_size;
    opspec_tensor data;                      /* Input of any shape and dtype */
    opspec_tensor axes;                      /* int64 vector: where the result has its new axes */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
} opspec_unsqueeze_args;
OPSPEC_API int opspec_unsqueeze(const opspec_unsqueeze_args *a);

typedef struct opspec_matmul_args {
    int64_t struct_size;
    opspec_tensor a;                         /* Left factor, [..., M, K] or [K] */
    opspec_tensor b;                         /* Right factor, [..., K, N] or [K] */
    opspec_tensor bias;                      /* One value per column, [N]; may be absent */
    opspec_tensor out;                       /* The result */
    const opspec_caller *caller;             /* For OPSPEC_SCRATCH, _DECLINE and _VARIANT */
    opspec_tensor residual;                  /* Opt-in. Added after the bias; of the result's shape; may be absent */
    double clamp_min;                        /* Opt-in. The least result */
    double clamp_max;                        /* Opt-in. The greatest result */
} opspec_matmul_args;
OPSPEC_API int opspec_matmul(const opspec_matmul_args *a);

#endif
