// All that one instruction set offers, as constant data: nothing here runs on a CPU that lacks it.
#include "pairs.h"

namespace HYPKERN_ISA {

#define HYPKERN_FAMILY(family) extern const Kernel family##_kernels[];
#include "families.inc"
#undef HYPKERN_FAMILY

static const Kernel* const families[] = {
#define HYPKERN_FAMILY(family) family##_kernels,
#include "families.inc"
    nullptr};

Status run_rows(const Kernel&, const Job&);

extern const Entries entries = {
    families, run_rows, run_product,
    {run_products, run_pulls, run_any_close, run_close_gaps, run_close_pulls, run_nearest, run_in_order}};

}  // namespace HYPKERN_ISA
