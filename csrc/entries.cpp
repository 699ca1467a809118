// All that one instruction set offers, as constant data: nothing here runs on a CPU that lacks it.
#include "job.h"

namespace HYPKERN_ISA {

#define HYPKERN_FAMILY(family) extern const Kernel family##_kernels[];
#include "generated/families.inc"
#undef HYPKERN_FAMILY

static const Kernel* const families[] = {
#define HYPKERN_FAMILY(family) family##_kernels,
#include "generated/families.inc"
    nullptr};

Status run_pairs(const PairJob&);
void run_transpose(const float*, float*, int64_t, int64_t, int);

extern const Entries entries = {families, run_pairs, run_transpose};

}  // namespace HYPKERN_ISA
