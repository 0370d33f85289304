/* A strided deconvolution writes past its output when the output is at least 2 smaller than the stride.

XNNPACK splits the layer into one small convolution for each offset within the stride. For an offset that
starts past the output, `output_height - output_y_start` wraps around, and that convolution gets a row to
write. The same goes for the width. The note on `XNN_EXTRA_BYTES` in xnnpack.h allows reads past an array, and
rules out writes.

Seen in Debian's build of commit ae108ef, of 2022-02-16. Upstream fixed it on 2026-02-20, in commit f32d329.
*/
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <xnnpack.h>

int main(void) {
    /* XNNPACK does not know its own version, but Debian's package does. */
    system("dpkg-query --show --showformat='XNNPACK ${Version}\\n' libxnnpack-dev");
    /* One cell, 3 taps, stride 3 and a pad of 1 at both ends: the output is y[0] alone. */
    float x[1 + XNN_EXTRA_BYTES / sizeof(float)] = {1}, w[3] = {10, 20, 30}, y[4] = {-1, -1, -1, -1};
    xnn_operator_t op;
    if (xnn_initialize(NULL) ||
        xnn_create_deconvolution2d_nhwc_f32(/* pads */ 1, 0, 1, 0, /* kernel */ 3, 1, /* strides */ 3, 1,
                                            /* dilations */ 1, 1, /* groups */ 1, /* channels */ 1, 1, 1, 1, w,
                                            NULL, -INFINITY, INFINITY, 0, &op) ||
        xnn_setup_deconvolution2d_nhwc_f32(op, /* batch */ 1, /* input */ 1, 1, 0, 0, x, y, NULL) ||
        xnn_run_operator(op, NULL))
        return 1;
    printf("wanted 20, and after the output -1 -1 -1\n");
    printf("got    %g, and after the output %g %g %g\n", y[0], y[1], y[2], y[3]);
}
