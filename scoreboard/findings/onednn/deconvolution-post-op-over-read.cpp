/* A deconvolution whose stride exceeds its kernel reads past the operand of a binary post-op.

The operand has the destination's shape and order, as a residual does. If it ends at the end of a page, the call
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
    memory::desc x({1, 1, 2}, Type::f32, Tag::nwc), y({1, 1, 4}, Type::f32, Tag::nwc);
    post_ops steps;
    steps.append_binary(algorithm::binary_add, y);
    primitive_attr attr;
    attr.set_post_ops(steps);
    deconvolution_forward::primitive_desc plan(cpu, prop_kind::forward_inference, algorithm::deconvolution_direct,
                                               x, {{1, 1, 1}, Type::f32, Tag::any}, y, {3}, {0}, {0}, attr);
    printf("oneDNN %d.%d.%d, %s\n", version()->major, version()->minor, version()->patch, plan.impl_info_str());

    float zeros[1024] = {}, result[4];
    printf("wanted 0 0 0 0\n");
    deconvolution_forward(plan).execute(stream(cpu), {
        {DNNL_ARG_SRC, memory(x, cpu, zeros)}, {DNNL_ARG_WEIGHTS, memory(plan.weights_desc(), cpu, zeros)},
        {DNNL_ARG_ATTR_MULTIPLE_POST_OP(0) | DNNL_ARG_SRC_1, before_a_guard(y, cpu)},
        {DNNL_ARG_DST, memory(y, cpu, result)}});
    printf("got    %g %g %g %g\n", result[0], result[1], result[2], result[3]);
}
