// The Python module hypkern._C. It knows nothing of PyTorch but that a tensor has `data_ptr()`; the caller has
// checked that every pointer covers what the geometry says.
#include <Python.h>
#include <string.h>

#include "facts.inc"
#include "job.h"
#include "merge.h"
#include "noise.h"
#include "resources.h"

namespace baseline { extern const Entries entries; }
namespace avx2 { extern const Entries entries; }
namespace avx512 { extern const Entries entries; }

namespace {

PyObject* data_ptr_name;

bool add_handle(PyObject* handles, const char* name, const void* target) {
  PyObject* handle = PyLong_FromVoidPtr((void*)target);
  const bool ok = handle && PyDict_SetItemString(handles, name, handle) == 0;
  Py_XDECREF(handle);
  return ok;
}

bool add_kernels(PyObject* sets, const char* isa, const Entries& entries) {
  PyObject* handles = PyDict_New();
  bool ok = handles && PyDict_SetItemString(sets, isa, handles) == 0 && add_handle(handles, "", &entries);
  for (const Kernel* const* family = entries.families; *family; ++family)
    for (const Kernel* kernel = *family; kernel->name; ++kernel) ok = ok && add_handle(handles, kernel->name, kernel);
  Py_XDECREF(handles);
  return ok;
}

PyObject* kernels(PyObject*, PyObject*) {
  PyObject* sets = PyDict_New();
  bool ok = sets && add_kernels(sets, "baseline", baseline::entries);
#if defined(__x86_64__)
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  ok = ok && (!has_avx2 || add_kernels(sets, "avx2", avx2::entries));
#endif
#if defined(__x86_64__) && HYPKERN_HAS_AVX512
  const bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  ok = ok && (!has_avx512 || add_kernels(sets, "avx512", avx512::entries));
#endif
  if (!ok) Py_CLEAR(sets);
  return sets;
}

void* pointer_of(PyObject* tensor) {
  PyObject* address = PyObject_CallMethodObjArgs(tensor, data_ptr_name, nullptr);
  void* pointer = address ? PyLong_AsVoidPtr(address) : nullptr;
  Py_XDECREF(address);
  if (!pointer && !PyErr_Occurred()) PyErr_SetString(PyExc_RuntimeError, "hypkern: a tensor's storage has been freed");
  return pointer;
}

// Other Python threads may run meanwhile, unless the work takes less time than handing over to them.
template <class Work> PyObject* finish(bool is_brief, Work work) {
  if (PyErr_Occurred()) return nullptr;
  PyThreadState* paused = is_brief ? nullptr : PyEval_SaveThread();
  const Status status = work();
  if (paused) PyEval_RestoreThread(paused);
  return status == kOutOfMemory ? PyErr_NoMemory() : PyBool_FromLong(status == kFound);
}

PyObject* rows(PyObject*, PyObject* const* args, Py_ssize_t count) {
  if (count != 7) return PyErr_Format(PyExc_TypeError, "rows() takes 7 arguments, not %zd", count);
  const Entries* entries = (const Entries*)PyLong_AsVoidPtr(args[0]);
  const Kernel* kernel = (const Kernel*)PyLong_AsVoidPtr(args[1]);
  const Geometry* geometry = (const Geometry*)PyBytes_AsString(args[2]);
  if (!entries || !kernel || !geometry) return nullptr;
  const size_t size = offsetof(Geometry, operands) + kernel->operands * sizeof(Access);
  if (size_t(PyBytes_Size(args[2])) != size || !kernel->programs[geometry->is_double])
    return PyErr_Format(PyExc_RuntimeError, "the compiled %s does not fit its call", kernel->name);

  Job job;
  job.geometry = geometry;
  job.threads = PyLong_AsLong(args[3]);
  job.index = args[6] == Py_None ? nullptr : (const int64_t*)pointer_of(args[6]);
  for (int i = 0; i < kernel->operands && !PyErr_Occurred(); ++i) {
    const Mode mode = geometry->operands[i].mode;
    if (mode == kAbsent) continue;
    PyObject* given = i < kernel->inputs ? PyTuple_GetItem(args[4], i) : PyList_GetItem(args[5], i - kernel->inputs);
    if (!given) return nullptr;
    if (mode == kValue) job.operands[i].value = PyFloat_AsDouble(given);
    else job.operands[i].data = pointer_of(given);
  }
  const int64_t elements = geometry->n_outer * geometry->n_inner * (geometry->widths[0] + geometry->widths[1]);
  return finish(elements < 4096, [&] { return entries->rows(*kernel, job); });
}

PyObject* product(PyObject*, PyObject* const* args, Py_ssize_t count) {
  if (count != 6 || PyBytes_Size(args[1]) != offsetof(ProductJob, threads))
    return PyErr_Format(PyExc_TypeError, "product() takes 6 arguments, the second of them the sizes");
  const Entries* entries = (const Entries*)PyLong_AsVoidPtr(args[0]);
  ProductJob job = {};
  memcpy(&job, PyBytes_AsString(args[1]), offsetof(ProductJob, threads));
  job.threads = PyLong_AsLong(args[2]);
  if (!(job.a = pointer_of(args[3])) || !(job.b = pointer_of(args[4]))) return nullptr;
  job.result = pointer_of(args[5]);
  return finish(job.rows * job.depth * job.columns < 1 << 18, [&] { return entries->product(job); });
}

PyObject* pairs(PyObject*, PyObject* const* args, Py_ssize_t count) {
  if (count < 4 || count > 12 || PyBytes_Size(args[2]) != offsetof(PairJob, threads))
    return PyErr_Format(PyExc_TypeError, "pairs() takes up to 12 arguments, the third of them the sizes");
  const Entries* entries = (const Entries*)PyLong_AsVoidPtr(args[0]);
  const long task = PyLong_AsLong(args[1]);
  PairJob job = {};
  memcpy(&job, PyBytes_AsString(args[2]), offsetof(PairJob, threads));
  job.threads = PyLong_AsLong(args[3]);
  for (int i = 4; i < count && !PyErr_Occurred(); ++i)
    job.arrays[i - 4] = args[i] == Py_None ? nullptr : pointer_of(args[i]);
  return finish(false, [&] { return entries->pairs[task](job); });
}

// A converter for PyArg_ParseTuple's "O&".
int to_pointer(PyObject* tensor, void* pointer) { return !!(*(void**)pointer = pointer_of(tensor)); }

PyObject* advise(PyObject*, PyObject* args) {
  unsigned long long address, bytes;
  if (!PyArg_ParseTuple(args, "KK", &address, &bytes)) return nullptr;
  advise_huge_pages((void*)address, bytes);
  Py_RETURN_NONE;
}

PyObject* merge(PyObject*, PyObject* args) {
  unsigned long long index, values, distinct, sums;
  long long count, width, rows;
  int is_double;
  if (!PyArg_ParseTuple(args, "KKKKLLLp", &index, &values, &distinct, &sums, &count, &width, &rows, &is_double))
    return nullptr;
  const auto as = [&](auto* typed) {
    return merge_rows((int64_t*)index, typed, count, width, rows, (int64_t*)distinct, decltype(typed)(sums));
  };
  const int64_t found = is_double ? as((double*)values) : as((float*)values);
  return found == kNoMemoryToMerge ? PyErr_NoMemory() : PyLong_FromLongLong(found);
}

PyObject* noise(PyObject*, PyObject* args) {
  float* to;
  long long count;
  unsigned long long seed;
  if (!PyArg_ParseTuple(args, "O&LK", to_pointer, &to, &count, &seed)) return nullptr;
  return finish(count < 1 << 14, [&] { return fill_with_noise(to, count, seed), kDone; });
}

PyObject* is_amd(PyObject*, PyObject*) {
#if defined(__x86_64__)
  return PyBool_FromLong(__builtin_cpu_is("amd"));
#else
  Py_RETURN_FALSE;
#endif
}

PyMethodDef methods[] = {
    {"kernels", kernels, METH_NOARGS, "{instruction set: {key: address}} for the sets this CPU has, the best last."},
    {"rows", (PyCFunction)(void*)rows, METH_FASTCALL,
     "rows(entries, kernel, geometry, threads, inputs: tuple, outputs: list, index)"},
    {"product", (PyCFunction)(void*)product, METH_FASTCALL, "product(entries, sizes, threads, a, b, result)"},
    {"pairs", (PyCFunction)(void*)pairs, METH_FASTCALL, "pairs(entries, task, sizes, threads, *arrays)"},
    {"advise_huge_pages", advise, METH_VARARGS, "advise_huge_pages(address, bytes)"},
    {"merge_rows", merge, METH_VARARGS,
     "merge_rows(index, values, distinct, sums, count, width, rows, is_double) -> how many, or -1 for a bad index."},
    {"noise", noise, METH_VARARGS, "noise(float32 tensor, count, seed)"},
    {"is_amd", is_amd, METH_NOARGS, "Whether AMD made this CPU."},
    {},
};

PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", "hypkern's CPU kernels.", -1, methods};

}  // namespace

PyMODINIT_FUNC PyInit__C() {
  data_ptr_name = PyUnicode_InternFromString("data_ptr");
  PyObject* module = data_ptr_name ? PyModule_Create(&definition) : nullptr;
  if (module && PyModule_AddStringConstant(module, "source_hash", HYPKERN_SOURCE_HASH)) Py_CLEAR(module);
#ifdef Py_GIL_DISABLED
  if (module) PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);  // all that it keeps is per thread
#endif
  return module;
}
