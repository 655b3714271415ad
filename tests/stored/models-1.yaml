version: 1
models:
  - function: task_start
    keeps: {parameter: 1, if: nonzero, until: task_stop}
    effects: synchronizes
    memory: {arguments: read, library: readwrite}
  - {function: widget_new, result: owned}
  - {function: widget_unref, releases: 1}
  - function-prefix: widget_
