/* Without AVX-512's bfloat16 instructions, a bfloat16 deconvolution turns an infinity into NaN.

The only term of the first cell is infinity times 1. oneDNN warns that NaN among the inputs may have unexpected
consequences, and makes no promise about infinity.

Seen in 3.13.4.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    set_max_cpu_isa(cpu_isa::avx512_core);
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1}, Type::bf16, Tag::nwc), w({1, 1, 2}, Type::bf16, Tag::oiw);
    memory::desc y({1, 1, 2}, Type::bf16, Tag::nwc);
    deconvolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::deconvolution_direct,
                                               x, {w.get_dims(), Type::bf16, Tag::any}, y, {1}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    uint16_t infinity = 0x7f80, ones[] = {0x3f80, 0x3f80}, result[2];
    memory plain(w, cpu, ones), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    deconvolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, &infinity)}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, result)}});
    printf("wanted 0x7f80\ngot    0x%04x\n", result[0]);
}
