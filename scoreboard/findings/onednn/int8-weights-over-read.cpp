/* An int8 convolution of one input channel reads past its reordered weights.

The weights have the size that `weights_desc()` gives, which includes the sums that oneDNN keeps after them. With
33 output channels, the routine loads a vector from past their end. If they end at the end of a page, the call
crashes. The documentation asks for no spare bytes after a buffer.

Seen in 3.13.4.
*/
#include <omp.h>
#include <sys/mman.h>
#include <cstdio>
#include <dnnl.hpp>
using namespace dnnl;
using Type = memory::data_type;
using Tag = memory::format_tag;

// Zeros that end where the readable memory does.
static memory before_a_guard(const memory::desc &d, const engine &cpu) {
    const size_t half = 1 << 24;
    char *start = (char *)mmap(nullptr, 2 * half, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(start, half, PROT_READ | PROT_WRITE);
    return memory(d, cpu, start + half - d.get_size());
}

int main() {
    omp_set_num_threads(2);  // The shapes that show it depend on how the work is split. Link with -fopenmp.
    engine cpu(engine::kind::cpu, 0);
    memory::desc x({1, 1, 2}, Type::s8, Tag::nwc), y({1, 33, 1}, Type::s8, Tag::nwc);
    primitive_attr attr;
    attr.set_zero_points_mask(DNNL_ARG_SRC, 0);
    convolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::convolution_direct, x,
                                             {{33, 1, 2}, Type::s8, Tag::any}, y, {1}, {0}, {0}, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    int8_t source[2] = {}, result[33];
    int32_t zero_point = 0;
    printf("wanted 0\n");
    convolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, source)}, {DNNL_ARG_WEIGHTS, before_a_guard(plan.weights_desc(), cpu)},
        {DNNL_ARG_ATTR_ZERO_POINTS | DNNL_ARG_SRC, memory({{1}, Type::s32, Tag::x}, cpu, &zero_point)},
        {DNNL_ARG_DST, memory(y, cpu, result)}});
    printf("got    %d\n", result[32]);
}
