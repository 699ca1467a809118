// Threads and memory.
#pragma once
#include <stddef.h>

// Working memory for one call, aligned to a page. `data` is null if there is none to be had.
struct Scratch {
  char* data;
  explicit Scratch(size_t bytes);
  ~Scratch();

 private:
  bool owned;
};

// Asks for huge pages under memory that has not been touched yet.
void advise_huge_pages(void* data, size_t bytes);

// Runs `work(context, part)` for each part, on PyTorch's OpenMP threads.
void all_parts(int parts, void (*work)(const void* context, int part), const void* context);

template <class Work> void all_parts(int parts, const Work& work) {
  all_parts(parts, [](const void* context, int part) { (*(const Work*)context)(part); }, &work);
}
