name: heurlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget
  - ipywidgets
  - joblib
  - jupyterlab
  - matplotlib-base
  - nbconvert-core
  - numba
  - numpy
  - pandas
  - platformdirs
  - psutil
  - tqdm
  - typer
  - webencodings
  # For the tests.
  - hypothesis
  - nbval
  - networkx
  - pytest
  - pip
  - pip:
      - -e .[test]
