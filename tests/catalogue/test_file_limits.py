"""Past a limit, a file is refused before anything large is made."""

import tracemalloc

import pytest

from opspec import UsageError, catalogue
from opspec.reporting.known import Known


def tensor(*shape, more=""):
    return f"{{shape: {list(shape)}, formula: {{seed: 1, low: 1, high: 2}}{more}}}"


def file(op, attrs="", count=1, more="", expect=f"{{shape: [1], digest: '{'0' * 64}'}}", **inputs):
    given = ", ".join(f"{name}: {value}" for name, value in inputs.items())
    call = f"attrs: {{{attrs}}}, inputs: {{{given}}}, expect: {expect}{more}"
    first = f"- &c {{id: c, dtypes: [float32], {call}}}\n"
    return f"format: 1\nop: {op}\ncases:\n{first}" + "".join(
        f"- {{<<: *c, id: c{n}}}\n" for n in range(1, count)
    )


ONE, HUGE = tensor(1, 1, 1), 10**12
LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
PAST_A_LIMIT = {
    "size": "format: 1\n#" + "x" * (5 << 20),
    "nesting": "format: 1\ncases: " + "[" * 500,
    "aliases": f"format: 1\na0: &a0 x\n{LAUGHS}",
    "aliased text": f"format: 1\na: &a {'1 ' * 100_000}\nb: [{'*a, ' * 1000}]",
    "tensor": file("bias_chw_grad", dy=tensor(4096, 4096, 4096)),
    "empty tensor": file("bias_chw_grad", dy=tensor(0, 1 << 24, 1 << 24)),
    "result": file("bias_chw_grad", dy=ONE, expect="{shape: [99999, 99999], data: 1}"),
    "out": file("bias_chw_grad", dy=ONE, more=", out: {shape: [99999, 99999]}"),
    "view": file("bias_chw_grad", dy=tensor(2, 1, 1, 1, 1, 1, 1, 1 << 22, more=", view: stepped")),
    "pads": file("conv", f"pads: [0, {HUGE}]", x=ONE, w=ONE),
    "pads, said to be invalid": file("conv", f"pads: [0, {HUGE}]", x=ONE, w=ONE, expect="{refused: true}"),
    "pads of an empty batch": file("conv", f"pads: [0, {HUGE}]", x=tensor(0, 1, 1), w=ONE),
    "kernel": file("conv", x=tensor(1, 1, 200_000), w=tensor(1, 1, 100_000)),
    "products": file("conv", x=tensor(1, 4096, 4096), w=tensor(4096, 4096, 1)),
    "stride": file("conv_transpose", f"strides: [{HUGE}]", x=tensor(1, 1, 2), w=ONE),
    "x_shape": file("conv_grad_input", f"x_shape: [1, 1, {HUGE}], strides: [{HUGE}]", dy=ONE, w=ONE),
    "samples": file(
        "conv_grad_weight", "w_shape: [999, 999, 1]", dy=tensor(999, 999, 1), x=tensor(999, 999, 1)
    ),
    "kernel_shape": file("im2col", f"kernel_shape: [{HUGE}], pads: [{HUGE}, 0]", x=ONE),
    "image_shape": file("col2im", f"image_shape: [{HUGE}], kernel_shape: [1], strides: [{HUGE}]", cols=ONE),
    "long attribute": file("im2col", f"kernel_shape: {[HUGE] * 100}", x=ONE),
    "broadcast": file("matmul_integer", a=tensor(99999, 1, 1, 1), b=tensor(1, 99999, 1, 1)),
    "boxes": file("non_max_suppression", boxes=tensor(1, 10**6, 4), scores=tensor(1, 1, 10**6)),
    "many formulas": file("bias_chw_grad", count=999, dy=tensor(4096, 4096)),
    "sequence": file("bias_chw_grad", count=999, more=", sequence: s", dy=ONE),
    "tags": file("bias_chw_grad", dy=ONE) + f"tags: {list(range(100))}",
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_refused_in_little_memory(tmp_path, name):
    (tmp_path / "a.yaml").write_text(PAST_A_LIMIT[name])
    tracemalloc.start()
    try:
        with pytest.raises(UsageError, match=r"a\.yaml:\d+: .*over (the|a file's) limit"):
            catalogue.load(str(tmp_path))
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def test_a_file_without_end():
    with pytest.raises(UsageError, match="over the limit"):
        Known("/dev/zero")


def test_the_bundled_files_are_within_the_limits():
    assert len(catalogue.load(str(catalogue.BUNDLED))) > 5000
