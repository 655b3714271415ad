# CPython's C API. Switch it on with `models: [cpython]`.
version: 1
models:
  # A function returns a new reference and borrows its arguments, unless it is listed below.
  - {type: PyObject, result: owned}
  - function-prefix: [Py, _Py]

  - {function: [Py_INCREF, Py_XINCREF, Py_IncRef, _Py_IncRef, _Py_INCREF, _Py_XINCREF], retains: 1}
  - {function: [Py_NewRef, Py_XNewRef, _Py_NewRef, _Py_XNewRef], retains: 1, returns: 1}
  - {function: [Py_DECREF, Py_XDECREF, Py_DecRef, _Py_DecRef, _Py_DECREF, _Py_XDECREF], releases: 1}
  - {function: [PyObject_Free, PyObject_GC_Del, _Py_Dealloc], frees: 1, effects: may-release}
  - {function: [PyObject_Init, PyObject_InitVar, PyModuleDef_Init], keeps: [1, 2], returns: 1}

  - function: [PyErr_Format, PyErr_NoMemory, PyErr_SetFromErrno, PyErr_SetFromErrnoWithFilename]
    exposes: all
    keeps: [{parameter: 1, as: reference}, {parameter: 3, as: reference}, {parameter: 4, as: reference},
            {parameter: 5, as: reference}, {parameter: 6, as: reference}]
    result: zero
    effects: may-release
  - function: [PyErr_SetFromErrnoWithFilenameObject, PyErr_SetFromErrnoWithFilenameObjects, PyErr_SetImportError]
    keeps: [{parameter: 1, as: reference}, {parameter: 2, as: reference}, {parameter: 3, as: reference}]
    result: zero
    effects: may-release

  # Borrowed results
  - function: [PyList_GetItem, PyTuple_GetItem, PyDict_GetItem, PyDict_GetItemString, PyDict_GetItemWithError,
               PyStructSequence_GetItem]
    element: {of: 1, at: 2}
    exposes: all
    effects: may-release
  - function: [PyEval_GetLocals, PyImport_AddModule, PyImport_AddModuleObject, PyType_GetModuleByDef, _PyType_Lookup,
               _PyUnicode_FromId]
    exposes: all
    result: borrowed
    effects: may-release
  - function: [PyErr_Occurred, PyEval_GetBuiltins, PyEval_GetGlobals, PyImport_GetModuleDict, PyModule_GetDict,
               PyState_FindModule, PySys_GetObject, PySys_GetXOptions, PyThreadState_GetDict, PyType_GetModule,
               PyInterpreterState_GetDict, PyWeakref_GetObject, PyWeakref_GET_OBJECT, PyMethod_Function, PyMethod_Self,
               PyInstanceMethod_Function, PyFunction_GetCode, PyFunction_GetGlobals, PyFunction_GetModule,
               PyFunction_GetDefaults, PyFunction_GetClosure, PyFunction_GetAnnotations, PyCFunction_GetSelf,
               PyCFunction_GET_SELF, PyCell_GET]
    result: borrowed
  - function: PyDict_SetDefault
    keeps: [{parameter: 2, in: 1, as: reference}, {parameter: 3, in: 1, as: reference}]
    result: borrowed
    effects: may-release
  - {function: [PyUnicode_AsUTF8, PyUnicode_AsUTF8AndSize, PyBytes_AsString, PyBytes_AS_STRING], returns: {into: 1}}

  # Stolen references
  - function: [PyList_SetItem, PyTuple_SetItem, PyList_SET_ITEM, PyTuple_SET_ITEM, PyStructSequence_SetItem,
               PyModule_Add]
    keeps: {parameter: 3, in: 1, as: adopted}
    effects: may-release
  - {function: PyModule_AddObject, keeps: {parameter: 3, in: 1, as: adopted, if: nonnegative}, effects: may-release}
  - {function: [PyException_SetCause, PyException_SetContext], keeps: {parameter: 2, in: 1, as: adopted}, effects: may-release}
  - {function: [PyErr_SetRaisedException], keeps: {parameter: 1, as: adopted}, effects: may-release}
  - function: [PyErr_Restore, PyErr_SetExcInfo, _PyErr_ChainExceptions]
    keeps: [{parameter: 1, as: adopted}, {parameter: 2, as: adopted}, {parameter: 3, as: adopted}]
    effects: may-release
  - {function: [PyErr_Fetch, PyErr_GetExcInfo], gives: [1, 2, 3]}
  - {function: [PyBytes_ConcatAndDel, PyUnicode_AppendAndDel], keeps: 1, releases: 2, effects: may-release}
  # The format says which of the arguments these steal.
  - function: [PyObject_CallFunction, _PyObject_CallFunction_SizeT, PyObject_CallMethod, _PyObject_CallMethod_SizeT]
    exposes: all
    keeps: [{parameter: 1, as: reference}, {parameter: 3, as: unknown}, {parameter: 4, as: unknown},
            {parameter: 5, as: unknown}, {parameter: 6, as: unknown}, {parameter: 7, as: unknown},
            {parameter: 8, as: unknown}, {parameter: 9, as: unknown}, {parameter: 10, as: unknown}]
    result: owned
    effects: [may-release, may-not-return]

  # Collections
  - function: [PyList_Append, PySet_Add]
    keeps: {parameter: 2, in: 1, as: reference}
    effects: may-release
  - function: [PyDict_SetItem, PyDict_SetItemString]
    keeps:
      - {parameter: 3, in: 1, as: reference, until: [PyDict_DelItem, PyDict_Clear]}
      - {parameter: 2, in: 1, as: reference}
    removes: {of: 1, at: 2}
  - {function: [PyDict_DelItem, PyDict_DelItemString], removes: {of: 1, at: 2}, exposes: all}
  - {function: PyDict_Clear, removes: {of: 1}}

  - {function: [Py_REFCNT, _Py_REFCNT], effects: reads-count}
  - {function: Py_IS_TYPE, exposes: 2}
  - function: [Py_TYPE, Py_SIZE, PyType_HasFeature, PyList_Size, PyList_GET_SIZE, PyTuple_Size,
               PyTuple_GET_SIZE, PyDict_Size, PyBytes_Size, PyBytes_GET_SIZE, PyUnicode_GetLength]
  - function: [PyLong_AsLong, PyLong_AsSsize_t, PyFloat_AsDouble, PyObject_IsTrue, PyObject_Size]
    exposes: 1 # to the object's own methods
    effects: [may-release, may-not-return]
