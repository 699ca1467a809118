// The Python module hypkern._C. It knows nothing of PyTorch but that a tensor has `data_ptr()`; the caller has
// checked that every pointer covers what the geometry says.
#include <Python.h>
#include <string.h>

#include "job.h"
#include "resources.h"

namespace baseline { extern const Kernel* const families[]; }
namespace avx2 { extern const Kernel* const families[]; }
namespace avx512 { extern const Kernel* const families[]; }

namespace {

PyObject* data_ptr_name;

bool add_kernels(PyObject* sets, const char* isa, const Kernel* const* families) {
  PyObject* kernels = PyDict_New();
  bool ok = kernels && PyDict_SetItemString(sets, isa, kernels) == 0;
  for (; ok && *families; ++families)
    for (const Kernel* kernel = *families; ok && kernel->name; ++kernel) {
      PyObject* handle = PyCapsule_New((void*)kernel, nullptr, nullptr);
      ok = handle && PyDict_SetItemString(kernels, kernel->name, handle) == 0;
      Py_XDECREF(handle);
    }
  Py_XDECREF(kernels);
  return ok;
}

PyObject* kernels(PyObject*, PyObject*) {
  PyObject* sets = PyDict_New();
  bool ok = sets && add_kernels(sets, "baseline", baseline::families);
#if defined(__x86_64__)
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  const bool has_avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  ok = ok && (!has_avx2 || add_kernels(sets, "avx2", avx2::families));
  ok = ok && (!has_avx512 || add_kernels(sets, "avx512", avx512::families));
#endif
  if (!ok) Py_CLEAR(sets);
  return sets;
}

void* pointer_of(PyObject* tensor) {
  PyObject* address = PyObject_CallMethodObjArgs(tensor, data_ptr_name, nullptr);
  void* pointer = address ? PyLong_AsVoidPtr(address) : nullptr;
  Py_XDECREF(address);
  return pointer;
}

PyObject* run(PyObject*, PyObject* const* args, Py_ssize_t count) {
  if (count != 6) return PyErr_Format(PyExc_TypeError, "run() takes 6 arguments, not %zd", count);
  const Kernel* kernel = (const Kernel*)PyCapsule_GetPointer(args[0], nullptr);
  const Geometry* geometry = (const Geometry*)PyBytes_AsString(args[1]);
  if (!kernel || !geometry) return nullptr;
  if (PyBytes_Size(args[1]) != Py_ssize_t(offsetof(Geometry, operands) + kernel->operands * sizeof(Access)))
    return PyErr_Format(PyExc_RuntimeError, "the compiled %s is out of date; rebuild hypkern", kernel->name);

  Job job;
  job.geometry = geometry;
  job.threads = PyLong_AsLong(args[2]);
  job.index = args[5] == Py_None ? nullptr : (const int64_t*)pointer_of(args[5]);
  const int64_t rows = geometry->n_outer * geometry->n_inner;
  for (int i = 0; i < kernel->operands && !PyErr_Occurred(); ++i) {
    const Mode mode = geometry->operands[i].mode;
    if (mode == kAbsent) continue;
    PyObject* given = i < kernel->inputs ? PyTuple_GetItem(args[3], i) : PyList_GetItem(args[4], i - kernel->inputs);
    if (!given) return nullptr;
    if (mode == kValue) job.operands[i].value = PyFloat_AsDouble(given);
    else job.operands[i].data = pointer_of(given);
  }
  if (PyErr_Occurred()) return nullptr;

  const bool is_brief = rows * (geometry->widths[0] + geometry->widths[1]) < 4096;
  PyThreadState* paused = is_brief ? nullptr : PyEval_SaveThread();
  const Status status = kernel->run(job);
  if (paused) PyEval_RestoreThread(paused);
  return status == kOutOfMemory ? PyErr_NoMemory() : PyBool_FromLong(status == kDone);
}

PyObject* advise(PyObject*, PyObject* args) {
  unsigned long long address, bytes;
  if (!PyArg_ParseTuple(args, "KK", &address, &bytes)) return nullptr;
  advise_huge_pages((void*)address, bytes);
  Py_RETURN_NONE;
}

PyObject* is_amd(PyObject*, PyObject*) {
#if defined(__x86_64__)
  return PyBool_FromLong(__builtin_cpu_is("amd"));
#else
  Py_RETURN_FALSE;
#endif
}

PyMethodDef methods[] = {
    {"kernels", kernels, METH_NOARGS, "{instruction set: {name: kernel}} for the sets this CPU has, the best last."},
    {"run", (PyCFunction)(void*)run, METH_FASTCALL,
     "run(kernel, geometry, threads, inputs: tuple, outputs: list, index) -> False if a row needs the torch path."},
    {"advise_huge_pages", advise, METH_VARARGS, "advise_huge_pages(address, bytes)"},
    {"is_amd", is_amd, METH_NOARGS, "Whether AMD made this CPU."},
    {},
};

PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_C", "hypkern's CPU kernels.", -1, methods};

}  // namespace

PyMODINIT_FUNC PyInit__C() {
  data_ptr_name = PyUnicode_InternFromString("data_ptr");
  return data_ptr_name ? PyModule_Create(&definition) : nullptr;
}
