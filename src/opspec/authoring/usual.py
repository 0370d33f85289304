"""What models hold, and how often. Each table gives values and their weights."""

DTYPES = {"float32": 42, "float16": 21, "bfloat16": 21, "float64": 16}
RANKS = {1: 16, 2: 68, 3: 16}
BATCHES = {1: 44, 2: 15, 3: 5, 4: 6, 5: 2, 8: 10, 9: 2, 16: 8, 17: 3, 24: 1, 32: 4}
CHANNELS = {1: 5, 2: 3, 3: 7, 4: 6, 6: 2, 8: 9, 12: 3, 16: 12, 20: 2, 24: 5, 32: 11, 40: 2, 48: 4, 64: 9}
CHANNELS |= {72: 1, 80: 1, 96: 2, 128: 4, 144: 1, 192: 1, 256: 2, 288: 1, 320: 1, 512: 1}
EXTENTS = {1: 5, 2: 3, 3: 3, 4: 5, 5: 4, 6: 2, 7: 8, 8: 8, 10: 3, 12: 3, 13: 3, 14: 8, 16: 8, 19: 2, 20: 2}
EXTENTS |= {24: 2, 28: 7, 32: 6, 40: 2, 56: 4, 64: 3, 80: 1, 112: 2, 128: 1, 224: 1}
MATRIX_SIZES = CHANNELS | {
    10: 2,
    100: 1,
    128: 7,
    197: 1,
    256: 5,
    384: 2,
    512: 3,
    768: 3,
    1000: 1,
    1024: 2,
    2048: 1,
}
MATRICES = {2: 34, 3: 14, 4: 16, 5: 4, 8: 16, 12: 6, 16: 6, 17: 2, 32: 2}
KERNELS = {1: 22, 2: 8, 3: 38, 4: 7, 5: 11, 6: 2, 7: 7, 8: 1, 9: 1, 10: 1, 11: 2}
STRIDES = {1: 50, 2: 33, 3: 9, 4: 7, 5: 1}
DILATIONS = {2: 60, 3: 20, 4: 12, 6: 8}
PADS = {0: 30, 1: 30, 2: 20, 3: 10, 4: 6, 5: 2, 8: 2}
VIEWS: dict[str | None, int] = {None: 64, "channels-last": 16}
VIEWS |= {"channel-slice": 6, "stepped": 5, "padded-rows": 4, "transposed": 4, "offset": 2}
MATRIX_VIEWS: dict[str | None, int] = {None: 50, "transposed-matrices": 32, "transposed": 3}
MATRIX_VIEWS |= {"padded-rows": 8, "padded-columns": 4, "stepped": 4, "offset": 3}
PAIRINGS = {("int8", "int8"): 52, ("uint8", "int8"): 22, ("uint8", "uint8"): 21, ("int8", "uint8"): 5}
