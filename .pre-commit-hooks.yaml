- id: xlate-check
  name: xlate check
  description: Report CUDA code that would not port to HIP or SYCL.
  entry: xlate check
  language: python
  # xlate passes over the files that are no sources, and those that its configuration excludes.
  files: |
    (?ix)(
      \.(cu|cuh|cuhpp|cuinl|hcu|hip|c|cc|cp|cpp|cppm|cxx|c\+\+|h|hh|hpp|hxx|h\+\+)(\.in)?
      | \.(inl|inc|ipp|tpp|tcc|txx|ixx|icc)(\.in)?
      | \.(cmake|cmake\.in|mk|mak|make|makefile|sh|bash|slurm|sbatch|pbs|py)
      | (^|/)(CMakeLists\.txt|CMake(User)?Presets\.json)
      | (^|/)((GNU)?makefile([._-][^/]+)?|make\.[^/]+)
    )$
  require_serial: true
