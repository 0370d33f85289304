/* An int8 deconvolution of an empty batch divides by zero.

dnnl.hpp says that the library supports memory with a dimension of 0, and that a forward convolution of an
empty batch performs no computations. The deconvolutions in float32 and bfloat16 do so too.

Seen in 3.13.4. In upstream's main branch of 2026-08-22, the brgemm, AMX and 1x1 deconvolutions decline such a
call with `has_zero_dim_memory()`. jit_avx512_core_x8s8s32x_deconvolution and jit_uni_x8s8s32x_deconvolution
lack that test.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({0, 1, 1}, Type::u8, Tag::nwc), y({0, 1, 1}, Type::s8, Tag::nwc);
    deconvolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::deconvolution_direct,
                                               x, {{1, 1, 1}, Type::s8, Tag::any}, y, {1}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    printf("wanted an empty result\n");
    deconvolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu)}, {DNNL_ARG_WEIGHTS, memory(plan.weights_desc(), cpu)},
        {DNNL_ARG_DST, memory(y, cpu)}});
    printf("got    an empty result\n");
}
