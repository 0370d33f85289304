/* Two operators that use what the C example does not: bool and integer tensors, rank 0, optional scalars
 * and a result whose length depends on the data. */
#include <math.h>
#include <stdlib.h>

#include "opspec.h"

int opspec_is_inf(const opspec_is_inf_args *a) {
    if (a->x.dtype != OPSPEC_FLOAT32) return OPSPEC_UNSUPPORTED;
    const float *x = a->x.data;
    for (int64_t i = 0; i < a->x.count; i++)
        ((uint8_t *)a->out.data)[i] = isinf(x[i]) && (x[i] > 0 ? a->detect_positive : a->detect_negative);
    return OPSPEC_OK;
}

static double low(const float *box, int axis, int centred) {
    return centred ? box[axis] - box[axis + 2] / 2.0 : fmin(box[axis], box[axis + 2]);
}

static double high(const float *box, int axis, int centred) {
    return centred ? box[axis] + box[axis + 2] / 2.0 : fmax(box[axis], box[axis + 2]);
}

static double shared(const float *p, const float *q, int centred) {
    double area = 1;
    for (int axis = 0; axis < 2; axis++) {
        double from = fmax(low(p, axis, centred), low(q, axis, centred));
        area *= fmax(0, fmin(high(p, axis, centred), high(q, axis, centred)) - from);
    }
    return area;
}

int opspec_non_max_suppression(const opspec_non_max_suppression_args *a) {
    int64_t samples = a->boxes.shape[0], count = a->boxes.shape[1], classes = a->scores.shape[1];
    int64_t limit = a->max_output_boxes_per_class.data ? *(int64_t *)a->max_output_boxes_per_class.data : 0;
    float most = a->iou_threshold.data ? *(float *)a->iou_threshold.data : 0;
    const float *least = a->score_threshold.data;
    int centred = a->center_point_box == 1;
    if (a->boxes.rank != 3 || a->boxes.shape[2] != 4 || a->scores.rank != 3 || a->scores.shape[0] != samples ||
        a->scores.shape[2] != count || most < 0 || most > 1 || (a->center_point_box && !centred))
        return OPSPEC_INVALID;

    int64_t *row = a->out.data;
    char *gone = malloc(count + 1);
    *a->out_rows = 0;
    for (int64_t list = 0; list < samples * classes; list++) {
        const float *scores = (float *)a->scores.data + list * count;
        const float *boxes = (float *)a->boxes.data + list / classes * count * 4;
        for (int64_t i = 0; i < count; i++) gone[i] = least && scores[i] <= *least;
        for (int64_t picked = 0; picked < limit; picked++) {
            int64_t best = -1;
            for (int64_t i = 0; i < count; i++)
                if (!gone[i] && (best < 0 || scores[i] > scores[best])) best = i;
            if (best < 0) break;
            *row++ = list / classes, *row++ = list % classes, *row++ = best;
            ++*a->out_rows;
            for (int64_t i = 0; i < count; i++) {
                const float *p = boxes + 4 * best, *q = boxes + 4 * i;
                double both = shared(p, q, centred), either = shared(p, p, centred) + shared(q, q, centred) - both;
                gone[i] |= i == best || both > most * either;
            }
        }
    }
    free(gone);
    return OPSPEC_OK;
}
