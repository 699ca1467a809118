#include "resources.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__APPLE__)
#include <dispatch/dispatch.h>
#endif

namespace {

constexpr size_t kPage = 4096, kKeptBytes = 4 << 20;

char* allocate(size_t bytes) {
  void* data = nullptr;
  return posix_memalign(&data, kPage, bytes ? bytes : 1) ? nullptr : (char*)data;
}

// Each calling thread keeps a modest buffer, which stays warm in the cache from call to call.
thread_local struct Kept {
  char* data = nullptr;
  size_t bytes = 0;
  ~Kept() { free(data); }
} kept;

}  // namespace

Scratch::Scratch(size_t bytes) : owned(bytes > kKeptBytes) {
  if (!owned && (!kept.data || bytes > kept.bytes)) {
    free(kept.data);
    kept.data = allocate(kept.bytes = bytes);
  }
  data = owned ? allocate(bytes) : kept.data;
}

Scratch::~Scratch() {
  if (owned) free(data);
}

void advise_huge_pages([[maybe_unused]] void* data, [[maybe_unused]] size_t bytes) {
#ifdef MADV_HUGEPAGE
  const uintptr_t start = ((uintptr_t)data + kPage - 1) / kPage * kPage;
  if (bytes > 2 * kPage) madvise((void*)start, ((uintptr_t)data + bytes - start) / kPage * kPage, MADV_HUGEPAGE);
#endif
}

void all_parts(int parts, void (*work)(const void*, int), const void* context) {
  if (parts == 1) return work(context, 0);
#if defined(__APPLE__)
  auto one = [=](size_t part) { work(context, part); };
  dispatch_apply_f(parts, DISPATCH_APPLY_AUTO, &one, [](void* call, size_t part) { (*(decltype(one)*)call)(part); });
#else
  // No num_threads clause: a team of another size than PyTorch's would make libgomp end and restart threads.
#pragma omp parallel for schedule(static, 1)
  for (int part = 0; part < parts; ++part) work(context, part);
#endif
}
