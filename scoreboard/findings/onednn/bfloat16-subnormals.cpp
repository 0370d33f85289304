/* With AVX-512's bfloat16 instructions, subnormal operands and results are zero.

The guide to data types warns that hardware for the narrow types may ignore the floating-point environment,
and flush subnormal results. It does not mention operands, which are taken as 0 even where the result would be
normal.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    uint16_t source[] = {0x0001}, weights[] = {0x3f80}, result;  // The least subnormal, times 1.
    memory::desc x({1, 1, 1}, Type::bf16, Tag::nwc), w({1, 1, 1}, Type::bf16, Tag::oiw), y({1, 1, 1}, Type::bf16, Tag::nwc);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {w.get_dims(), w.get_data_type(), Tag::any}, y, {1}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    memory plain(w, cpu, weights), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, source)}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, &result)}});
    printf("wanted 0x0001\ngot    0x%04x\n", result);
}
