# packaging/dev installs this toolchain when the system lacks Qt 6.8 or later, Assimp, GLM, libzip, RapidJSON
# or Boost.
channels:
  - conda-forge
dependencies:
  - qt6-main=6.11.1
  - assimp=6.0.5
  - glm=1.0.3
  - libzip=1.11
  - rapidjson=1.1.0.post20250205
  - libboost-headers=1.91
  - libvulkan-headers=1.4.341
  - vulkan-validation-layers=1.4.341
  - gxx_linux-64=15
  - cmake=4
  - ninja=1.13
  - ccache=4
  - python=3.11
  - benchmark=1.9
  - clang=22
  - clangxx=22
  - compiler-rt=22
  - clang-tools=22
  - shellcheck=0.11
  - ruff=0.16
  - mypy=2.3
