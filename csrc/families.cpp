// All kernels of one instruction set, as constant data: nothing here runs on a CPU that lacks it.
#include "job.h"

namespace HYPKERN_ISA {

#define HYPKERN_FAMILY(family) extern const Kernel family##_kernels[];
#include "generated/families.inc"
#undef HYPKERN_FAMILY

extern const Kernel* const families[] = {
#define HYPKERN_FAMILY(family) family##_kernels,
#include "generated/families.inc"
    nullptr};

}  // namespace HYPKERN_ISA
