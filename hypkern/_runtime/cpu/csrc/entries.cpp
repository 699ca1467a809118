// All that one instruction set offers, as constant data: nothing here runs on a CPU that lacks it.
#include "job.h"

namespace HYPKERN_ISA {

#define HYPKERN_FAMILY(family) extern const Kernel family##_kernels[];
#include "families.inc"
#undef HYPKERN_FAMILY

static const Kernel* const families[] = {
#define HYPKERN_FAMILY(family) family##_kernels,
#include "families.inc"
    nullptr};

Status run_rows(const Kernel&, const Job&);
Status run_pairs(const PairJob&);
Status run_product(const ProductJob&);

extern const Entries entries = {families, run_rows, run_pairs, run_product};

}  // namespace HYPKERN_ISA
