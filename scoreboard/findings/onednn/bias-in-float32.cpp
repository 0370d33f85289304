/* An int8 convolution rounds its sum to float32 before it adds an int32 bias.

A sum past 2^24 loses its last bits, which shows when the bias cancels it. The guide to data types says that
intermediate results are converted to float32.
*/
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    engine cpu(engine::kind::cpu, 0);
    std::vector<uint8_t> all_255(1045, 255);
    std::vector<int8_t> all_63(1045, 63);
    void *source = all_255.data(), *weights = all_63.data();
    int32_t bias = 1 - 1045 * 255 * 63, result;
    memory::desc b({1}, Type::s32, Tag::x);
    memory::desc x({1, 1045, 1}, Type::u8, Tag::nwc), w({1, 1045, 1}, Type::s8, Tag::oiw), y({1, 1, 1}, Type::s32, Tag::nwc);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {w.get_dims(), w.get_data_type(), Tag::any}, b, y, {1}, {0}, {0});
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    memory plain(w, cpu, weights), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {{DNNL_ARG_BIAS, memory(b, cpu, &bias)},
        {DNNL_ARG_SRC, memory(x, cpu, source)}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, &result)}});
    printf("wanted 1\ngot    %d\n", result);
}
