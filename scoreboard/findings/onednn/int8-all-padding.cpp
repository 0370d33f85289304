/* An int8 convolution is wrong where a window holds only padding.

The documented formula takes the source as 0 outside the image, so the sum of such a window is 0. With a zero
point, the first row here comes from unwritten scratchpad, which the documentation does not ask the caller to
clear. An int8 source shows the same without a zero point.

Seen in 3.13.4.
*/
#include <omp.h>
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

int main() {
    omp_set_num_threads(2);  // The shapes that show it depend on how the work is split. Link with -fopenmp.
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 1, 32}, Type::u8, Tag::nhwc), y({1, 1, 2, 31}, Type::s32, Tag::nhwc);
    memory::desc w({1, 1, 2, 2}, Type::s8, Tag::oihw), any(w.get_dims(), Type::s8, Tag::any);
    memory::dims strides = {1, 1}, holes = {0, 0}, left = {2, 0}, right = {0, 0};
    primitive_attr attr;
    attr.set_scratchpad_mode(scratchpad_mode::user);
    attr.set_zero_points_mask(DNNL_ARG_SRC, 0);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct,
                                             x, any, {}, y, strides, holes, left, right, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    std::vector<int8_t> threes(32, 3), twos(4, 2), scratchpad(plan.scratchpad_desc().get_size(), 77);
    int32_t result[62];
    int32_t zero_point = 1;
    memory plain(w, cpu, twos.data()), packed(plan.weights_desc(), cpu);
    reorder(plain, packed).execute(stream(cpu), plain, packed);
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_SRC, memory({{1}, Type::s32, Tag::x}, cpu, &zero_point)},
        {DNNL_ARG_SRC, memory(x, cpu, threes.data())}, {DNNL_ARG_WEIGHTS, packed}, {DNNL_ARG_DST, memory(y, cpu, result)},
        {DNNL_ARG_SCRATCHPAD, memory(plan.scratchpad_desc(), cpu, scratchpad.data())}});
    printf("wanted 0 8\ngot    %d %d\n", result[0], result[31]);
}
