#!/usr/bin/env bash
# Runs the CPU kernels' tests under AddressSanitizer and UBSan, in a copy of the tree. Arguments go to pytest.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

grep -q avx512 /proc/cpuinfo || export HYPKERN_WITHOUT_AVX512=1  # those kernels could not run here
checks="-fsanitize=address,undefined -fno-sanitize-recover=all"
HYPKERN_CXXFLAGS="$checks -O1" LDFLAGS="$checks" python setup.py -q build_ext --inplace
LD_PRELOAD="$(g++ -print-file-name=libasan.so) $(g++ -print-file-name=libstdc++.so)"
export LD_PRELOAD ASAN_OPTIONS=detect_leaks=0
python -c "import hypkern._C"
python -m pytest -q --capture=sys -k "not triton and not torch-" "$@" \
    tests/test_{layouts,rim,stress,distances,knn,contrastive,layers,sequential}.py tests/dropin/test_{optim,means}.py
