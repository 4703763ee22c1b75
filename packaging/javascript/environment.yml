# packaging/dev installs this Node.js to lint the JavaScript and to run the scenarios in tests/engines.
channels:
  - conda-forge
dependencies:
  - nodejs=24
