/* conv in float32 and two dimensions, as libraries write it: a blocked matrix product, and two shortcuts.
 *
 * For one sample and one group, out[m][n] = bias[m] + the sum over k of w[m][k] * unfolded[k][n].
 * Here m is an output channel, n a position, and k a term of the sum: an input channel and a tap.
 * Needs the vector types of GCC or Clang.
 */
#include <string.h>

#include "opspec.h"

OPSPEC_ALLOW("unchecked-arguments");

enum { BLOCK_M = 64, BLOCK_K = 256, BLOCK_N = 512 }; /* What stays in the caches. */
enum { LANES = 4, TILE_M = 4, TILE_N = 2 * LANES };  /* What stays in registers. */
enum { UNROLL = 4 };                                 /* Vectors in one step of the depthwise loop. */

typedef float vector __attribute__((vector_size(LANES * sizeof(float))));

typedef struct {
    int64_t in_channels, out_channels; /* Of one group. */
    int64_t in_h, in_w, out_h, out_w, kernel_h, kernel_w;
    int64_t stride_h, stride_w, dilation_h, dilation_w, pad_top, pad_left, pad_bottom, pad_right;
} layer;

/* One block of each factor, in the order that the tiles read it. A library has a pair for each thread. */
static struct {
    float weights[BLOCK_M * BLOCK_K], image[BLOCK_K * BLOCK_N];
} packed;

static inline int64_t min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

/* Operands are aligned to one element only. */
static inline vector load(const float *from) {
    vector v;
    memcpy(&v, from, sizeof v);
    return v;
}

static inline void store(float *to, vector v) { memcpy(to, &v, sizeof v); }
static inline vector splat(float value) { return (vector){value, value, value, value}; }

/* Strips of TILE_M channels, each term by term. The last strip is filled up with zeros. */
static void pack_weights(const float *w, int64_t total_k, int64_t count_m, int64_t count_k) {
    float *to = packed.weights;
    for (int64_t m = 0; m < count_m; m += TILE_M)
        for (int64_t k = 0; k < count_k; k++)
            for (int64_t i = 0; i < TILE_M; i++) *to++ = m + i < count_m ? w[(m + i) * total_k + k] : 0;
}

/* Deal one row of the unfolded image out to strips of TILE_N positions, again filled up with zeros. */
static void pack_row(const float *row, int64_t k, int64_t count_k, int64_t count_n) {
    for (int64_t n = 0; n < count_n; n += TILE_N) {
        float *to = packed.image + n * count_k + k * TILE_N;
        if (n + TILE_N <= count_n) memcpy(to, row + n, TILE_N * sizeof(float));
        else
            for (int64_t j = 0; j < TILE_N; j++) to[j] = n + j < count_n ? row[n + j] : 0;
    }
}

/* What term k reads at consecutive positions. They may start and end anywhere in the output's plane. */
static void unfold_row(const layer *l, const float *x, int64_t k, int64_t first_n, int64_t count_n,
                       float *to) {
    int64_t taps = l->kernel_h * l->kernel_w;
    int64_t tap_row = k % taps / l->kernel_w, tap_col = k % l->kernel_w;
    int64_t out_row = first_n / l->out_w, out_col = first_n % l->out_w;
    const float *plane = x + k / taps * l->in_h * l->in_w;
    for (int64_t n = 0; n < count_n; n++) {
        int64_t in_row = out_row * l->stride_h - l->pad_top + tap_row * l->dilation_h;
        int64_t in_col = out_col * l->stride_w - l->pad_left + tap_col * l->dilation_w;
        int inside = in_row >= 0 && in_row < l->in_h && in_col >= 0 && in_col < l->in_w;
        to[n] = inside ? plane[in_row * l->in_w + in_col] : 0;
        if (++out_col == l->out_w) {
            out_col = 0;
            out_row++;
        }
    }
}

/* Then the image is its own unfolding. */
static int is_pointwise(const layer *l) {
    return l->kernel_h == 1 && l->kernel_w == 1 && l->stride_h == 1 && l->stride_w == 1 &&
           l->pad_top == 0 && l->pad_left == 0 && l->pad_bottom == 0 && l->pad_right == 0;
}

static void pack_image(const layer *l, const float *x, int64_t first_k, int64_t count_k, int64_t first_n,
                       int64_t count_n) {
    static float unfolded[BLOCK_N];
    int pointwise = is_pointwise(l);
    for (int64_t k = 0; k < count_k; k++) {
        const float *row = unfolded;
        if (pointwise) row = x + (first_k + k) * l->in_h * l->in_w + first_n;
        else unfold_row(l, x, first_k + k, first_n, count_n, unfolded);
        pack_row(row, k, count_k, count_n);
    }
}

/* One strip of each factor. The first block of the sum starts from the bias, and the others add to `out`. */
static void multiply_tile(const float *weights, const float *image, int64_t count_k, const float *bias,
                          int resume, float *out, int64_t total_n, int64_t used_m, int64_t used_n) {
    vector sums[TILE_M][TILE_N / LANES] = {{{0}}};
    for (int64_t k = 0; k < count_k; k++, weights += TILE_M, image += TILE_N) {
        vector low = load(image), high = load(image + LANES);
#pragma GCC unroll 4
        for (int64_t i = 0; i < TILE_M; i++) {
            sums[i][0] += low * weights[i];
            sums[i][1] += high * weights[i];
        }
    }
    for (int64_t i = 0; i < used_m; i++, out += total_n) {
        float start = bias ? bias[i] : 0;
        int64_t j = 0;
        for (; j + LANES <= used_n; j += LANES)
            store(out + j, (resume ? load(out + j) : splat(start)) + sums[i][j / LANES]);
        for (; j < used_n; j++) out[j] = (resume ? out[j] : start) + sums[i][j / LANES][j % LANES];
    }
}

static void blocked_product(const layer *l, const float *x, const float *w, const float *bias, float *out) {
    int64_t total_m = l->out_channels, total_n = l->out_h * l->out_w;
    int64_t total_k = l->in_channels * l->kernel_h * l->kernel_w;
    for (int64_t first_n = 0; first_n < total_n; first_n += BLOCK_N) {
        int64_t count_n = min(BLOCK_N, total_n - first_n);
        for (int64_t first_k = 0; first_k < total_k; first_k += BLOCK_K) {
            int64_t count_k = min(BLOCK_K, total_k - first_k);
            pack_image(l, x, first_k, count_k, first_n, count_n);
            for (int64_t first_m = 0; first_m < total_m; first_m += BLOCK_M) {
                int64_t count_m = min(BLOCK_M, total_m - first_m);
                pack_weights(w + first_m * total_k + first_k, total_k, count_m, count_k);
                for (int64_t n = 0; n < count_n; n += TILE_N)
                    for (int64_t m = 0; m < count_m; m += TILE_M)
                        multiply_tile(packed.weights + m * count_k, packed.image + n * count_k, count_k,
                                      bias ? bias + first_m + m : NULL, first_k > 0,
                                      out + (first_m + m) * total_n + first_n + n, total_n,
                                      min(TILE_M, count_m - m), min(TILE_N, count_n - n));
            }
        }
    }
}

static int is_depthwise_3x3(const layer *l) {
    return l->in_channels == 1 && l->out_channels == 1 && l->kernel_h == 3 && l->kernel_w == 3 &&
           l->dilation_h == 1 && l->dilation_w == 1 && l->stride_w <= 2;
}

/* One output row of a depthwise layer. The rows of taps from first_tap up to end_tap meet the image. */
typedef struct {
    const float *x, *w;
    float start, *out;
    int64_t in_row, first_tap, end_tap;
} sweep;

static void depthwise_border(const layer *l, const sweep *s, int64_t out_col) {
    float sum = s->start;
    for (int64_t tap_row = s->first_tap; tap_row < s->end_tap; tap_row++)
        for (int64_t tap_col = 0; tap_col < 3; tap_col++) {
            int64_t in_col = out_col * l->stride_w - l->pad_left + tap_col;
            if (in_col >= 0 && in_col < l->in_w)
                sum += s->x[(s->in_row + tap_row) * l->in_w + in_col] * s->w[tap_row * 3 + tap_col];
        }
    s->out[out_col] = sum;
}

/* Whole vectors of outputs whose windows have no column in the padding. */
static inline void depthwise_inside(const layer *l, const sweep *s, int64_t out_col, int64_t vectors) {
    vector sums[UNROLL];
    for (int64_t i = 0; i < vectors; i++) sums[i] = splat(s->start);
    for (int64_t tap_row = s->first_tap; tap_row < s->end_tap; tap_row++)
        for (int64_t tap_col = 0; tap_col < 3; tap_col++) {
            int64_t in_col = out_col * l->stride_w - l->pad_left + tap_col;
            const float *from = s->x + (s->in_row + tap_row) * l->in_w + in_col;
            for (int64_t i = 0; i < vectors; i++, from += LANES * l->stride_w) {
                vector cells = l->stride_w == 1 ? load(from) : (vector){from[0], from[2], from[4], from[6]};
                sums[i] += cells * s->w[tap_row * 3 + tap_col];
            }
        }
    for (int64_t i = 0; i < vectors; i++) store(s->out + out_col + i * LANES, sums[i]);
}

static void depthwise_3x3(const layer *l, const float *x, const float *w, const float *bias, float *out) {
    int64_t first_inside = min((l->pad_left + l->stride_w - 1) / l->stride_w, l->out_w);
    int64_t end_inside = (l->in_w + l->pad_left - 3 + l->stride_w) / l->stride_w;
    for (int64_t out_row = 0; out_row < l->out_h; out_row++) {
        int64_t in_row = out_row * l->stride_h - l->pad_top, out_col = 0;
        sweep s = {x, w, bias ? *bias : 0, out + out_row * l->out_w,
                   in_row, max(0, -in_row), min(3, l->in_h - in_row)};
        for (; out_col < first_inside; out_col++) depthwise_border(l, &s, out_col);
        for (; out_col + UNROLL * LANES <= end_inside; out_col += UNROLL * LANES)
            depthwise_inside(l, &s, out_col, UNROLL);
        for (; out_col + LANES <= end_inside; out_col += LANES) depthwise_inside(l, &s, out_col, 1);
        for (; out_col < l->out_w; out_col++) depthwise_border(l, &s, out_col);
    }
}

int opspec_conv(const opspec_conv_args *a) {
    if (a->x.dtype != OPSPEC_FLOAT32 || a->x.rank != 4) return OPSPEC_UNSUPPORTED;
    const layer l = {
        .in_channels = a->w.shape[1], .out_channels = a->w.shape[0] / a->groups,
        .in_h = a->x.shape[2], .in_w = a->x.shape[3],
        .out_h = a->out.shape[2], .out_w = a->out.shape[3],
        .kernel_h = a->w.shape[2], .kernel_w = a->w.shape[3],
        .stride_h = a->strides[0], .stride_w = a->strides[1],
        .dilation_h = a->dilations[0], .dilation_w = a->dilations[1],
        .pad_top = a->pads_begin[0], .pad_left = a->pads_begin[1],
        .pad_bottom = a->pads_end[0], .pad_right = a->pads_end[1],
    };
    for (int64_t sample = 0; sample < a->x.shape[0]; sample++)
        for (int64_t group = 0; group < a->groups; group++) {
            int64_t part = sample * a->groups + group, channel = group * l.out_channels;
            const float *x = (float *)a->x.data + part * l.in_channels * l.in_h * l.in_w;
            const float *w = (float *)a->w.data + channel * l.in_channels * l.kernel_h * l.kernel_w;
            const float *bias = a->bias.data ? (float *)a->bias.data + channel : NULL;
            float *out = (float *)a->out.data + part * l.out_channels * l.out_h * l.out_w;
            if (is_depthwise_3x3(&l)) depthwise_3x3(&l, x, w, bias, out);
            else blocked_product(&l, x, w, bias, out);
        }
    return OPSPEC_OK;
}
