/* The sizes that a kernel needs. Host and device both compile this, and `long` has 64 bits on both. */
typedef struct {
    long count; /* elements of the result, and so threads with work to do */
    long channels, cells; /* of one sample; `cells` counts one channel's */

    /* The window of im2col and col2im. It always has three axes: an unused one has extents of 1. */
    long image[3], taps[3], positions[3], strides[3], pads[3], dilations[3];
    long groups, channels_last;
} problem;
