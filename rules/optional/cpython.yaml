# CPython's C API: what generated/cpython.yaml lacks or has wrong, and the entries that proofs rely on.
version: 1
models:
  # A function returns a new reference and borrows its arguments, unless it has a model.
  - {type: PyObject, result: owned}
  - function-prefix: [Py, _Py]

  - {function: [Py_INCREF, Py_XINCREF, Py_IncRef, _Py_IncRef, _Py_INCREF, _Py_XINCREF], retains: 1}
  - {function: [Py_NewRef, Py_XNewRef, _Py_NewRef, _Py_XNewRef], retains: 1, returns: 1}
  - {function: [Py_XDECREF, Py_DecRef, _Py_XDECREF], releases: 1}
  - {function: [Py_DECREF, _Py_DecRef, _Py_DECREF], releases: 1, dereferences: 1}
  - {function: [Py_DECREF, _Py_DECREF], parameters: 3, releases: 3} # a debug build passes the file and the line first
  - {function: [PyObject_Free, PyObject_GC_Del, _Py_Dealloc], frees: 1, effects: may-release}
  - {function: _typeobject.tp_alloc, for: bugs, keeps: {parameter: 1, as: shared}, result: owned}
  - {function: _typeobject.tp_free, for: bugs, frees: 1}
  - {function: [PyObject_Init, PyObject_InitVar], keeps: [1, 2], returns: 1}
  - {function: PyModuleDef_Init, keeps: 1, returns: 1}

  - {function: PyErr_Format, for: bugs, keeps: {parameter: [1, 3...], as: shared}, result: zero}
  - {function: _PyErr_FormatFromCause, for: bugs, keeps: {parameter: [1, 3...], as: shared}, result: zero}

  - {function: PyModule_Create2, for: bugs, keeps: {parameter: 1, as: unknown}, result: owned,
     effects: [may-release, runs-once]}

  # A converter after & may leave anything. After | or z, a buffer may be left empty.
  - function: [PyArg_ParseTuple, _PyArg_ParseTuple_SizeT]
    for: bugs
    outputs:
      - {type: struct _object *, as: borrowed, unless: {parameter: 2, has: '&'}}
      - {type: &buffer [Py_buffer, struct bufferinfo], as: set-up, unless: {parameter: 2, has: '&|z'}}
    gives-if: one-not-zero
  - function: [PyArg_ParseTupleAndKeywords, _PyArg_ParseTupleAndKeywords_SizeT]
    for: bugs
    outputs:
      - {type: struct _object *, as: borrowed, unless: {parameter: 3, has: '&'}}
      - {type: *buffer, as: set-up, unless: {parameter: 3, has: '&|z'}}
    gives-if: one-not-zero
  - {function: PyArg_UnpackTuple, for: bugs, outputs: {type: struct _object *, as: borrowed}, gives-if: one-not-zero}

  # Memory
  - function: [PyMem_Malloc, PyOS_double_to_string, Py_EncodeLocale, PyUnicode_AsWideCharString, PyUnicode_AsUCS4Copy]
    for: bugs
    allocates: result
    family: PyMem_Malloc
  - {function: PyMem_Calloc, for: bugs, allocates: result, family: PyMem_Malloc, effects: zeroes}
  - {function: PyMem_Realloc, for: bugs, frees: 1, allocates: {at: result, if: nonzero}, family: PyMem_Malloc}
  - {function: PyMem_Free, frees: 1, family: PyMem_Malloc}
  # Raw memory comes from malloc, so `free` does as well.
  - {function: [PyMem_RawMalloc, Py_DecodeLocale], for: bugs, allocates: result}
  - {function: PyMem_RawCalloc, for: bugs, allocates: result, effects: zeroes}
  - {function: PyMem_RawRealloc, for: bugs, frees: 1, allocates: {at: result, if: nonzero}}
  - {function: PyMem_RawFree, frees: 1}
  - {function: PyObject_Malloc, for: bugs, allocates: result}

  - function: [PyUnicode_FSConverter, PyUnicode_FSDecoder]
    for: bugs
    keeps: {parameter: 1, as: shared}
    gives: 2
    gives-if: nonzero
    cases: {when: {parameter: 1, is: 0}, gives: [], keeps: {parameter: 2, as: unknown}} # cleans up
  - {function: PyObject_GetBuffer, for: bugs, sets-up: 2, keeps: {parameter: 1, as: shared}}
  - {function: PyBuffer_Release, for: bugs, tears-down: 1, effects: may-release}

  # Strings that are not copied
  - {function: PyCapsule_New, for: bugs, keeps: {parameter: [1, 2], as: unknown}, result: owned}
  - {function: PyCMethod_New, for: bugs, keeps: [{parameter: 1, in: result}, {parameter: [2, 3, 4], as: shared}], result: owned}
  - {function: PyCapsule_SetName, for: bugs, keeps: {parameter: 2, as: unknown}}
  - {function: PyImport_AppendInittab, for: bugs, keeps: 1}
  - {function: [Py_SetProgramName, Py_SetPythonHome], for: bugs, keeps: {parameter: 1, as: unknown}}

  # The interpreter has a reference to these too.
  - function: [PyFrame_GetLocals, PyFrame_GetGlobals, PyFrame_GetBuiltins, PyFrame_GetCode, PyFrame_GetBack,
               PyThreadState_GetFrame, PyImport_Import, PyImport_ImportModule, PyObject_Type]
    for: bugs
    result: [owned, shared]

  # Borrowed results
  - function: [PyList_GetItem, PyTuple_GetItem, PyDict_GetItem, PyDict_GetItemString, PyDict_GetItemWithError,
               PyStructSequence_GetItem]
    element: {of: 1, at: 2}
    exposes: all
    effects: may-release
  - function: [PyType_GetModuleByDef, _PyType_Lookup, _PyUnicode_FromId, _PyDict_GetItem_KnownHash,
               _PyDict_GetItemStringWithError, _PyDict_GetItemIdWithError, PyFunction_GetKwDefaults,
               _PyDict_GetItemWithError, _PySys_GetAttr, _PyThreadState_GetDict, _PyType_LookupId]
    for: bugs
    result: borrowed
  - {function: PyErr_Occurred, result: borrowed, effects: tells-failure}
  - function: [PyType_GetModule, PyInterpreterState_GetDict, PyCFunction_GetSelf, PyCFunction_GET_SELF]
    result: borrowed
  - function: PyDict_SetDefault
    keeps: [{parameter: 2, in: 1, as: reference}, {parameter: 3, in: 1, as: reference}]
    result: borrowed
    effects: may-release
  - {function: [PyUnicode_AsUTF8, PyUnicode_AsUTF8AndSize, PyBytes_AsString, PyBytes_AS_STRING], returns: {into: 1},
     result: part}
  - {function: [PyByteArray_AsString, PyByteArray_AS_STRING], for: bugs, returns: {into: 1}, result: part}
  - {function: PyBytes_AsStringAndSize, for: bugs, stores: {from: 1, at: '*2'}}
  - {function: PyDict_Next, for: bugs, outputs: {parameter: [3, 4], as: borrowed}}

  # Stolen references
  - function: [PyList_SetItem, PyTuple_SetItem, PyList_SET_ITEM, PyTuple_SET_ITEM, PyStructSequence_SetItem,
               PyStructSequence_SET_ITEM]
    keeps: {parameter: 3, in: 1, as: adopted}
    effects: may-release
  - {function: PyModule_AddObject, keeps: {parameter: 3, in: 1, as: adopted, if: zero-not-minus-one}, effects: may-release}
  - function: [PyException_SetCause, PyException_SetContext]
    keeps: {parameter: 2, in: 1, as: adopted}
    effects: may-release
  - {function: [PyGen_New, PyGen_NewWithQualName, PyCoro_New], for: bugs,
     keeps: {parameter: 1..., as: unknown}, result: owned}
  - function: [PyErr_Restore, PyErr_SetExcInfo, _PyErr_ChainExceptions]
    keeps: [{parameter: 1, as: adopted}, {parameter: 2, as: adopted}, {parameter: 3, as: adopted}]
    effects: may-release
  - {function: [PyErr_Fetch, PyErr_GetExcInfo], gives: [1, 2, 3]}
  - {function: [PyBytes_ConcatAndDel, PyUnicode_AppendAndDel], keeps: {parameter: 1, as: unknown}, releases: 2,
     effects: may-release}
  # In a format, N steals its argument, and a converter after & may.
  - function: [Py_BuildValue, _Py_BuildValue_SizeT]
    for: bugs
    keeps: [{parameter: 2..., as: unknown, when: {parameter: 1, has: N&}}, {parameter: 2..., as: shared}]
    result: owned
  - function: [PyObject_CallFunction, _PyObject_CallFunction_SizeT]
    exposes: all
    keeps: [{parameter: 3..., as: unknown, when: {parameter: 2, has: N&}}, {parameter: [1, 3...], as: shared}]
    result: owned
    effects: [may-release, may-not-return]
  - function: [PyObject_CallMethod, _PyObject_CallMethod_SizeT]
    exposes: all
    keeps: [{parameter: 4..., as: unknown, when: {parameter: 3, has: N&}}, {parameter: [1, 4...], as: shared}]
    result: owned
    effects: [may-release, may-not-return]

  # Collections
  - function: [PyList_Append, PySet_Add]
    keeps: {parameter: 2, in: 1, as: reference}
    effects: may-release
  - function: PyDict_SetItem
    keeps:
      - &value {parameter: 3, in: 1, as: reference, until: [PyDict_DelItem, PyDict_Clear]}
      - {parameter: 2, in: 1, as: reference}
    removes: {of: 1, at: 2}
  - {function: PyDict_SetItemString, keeps: *value, removes: {of: 1, at: 2}}
  - {function: [PyDict_DelItem, PyDict_DelItemString], removes: {of: 1, at: 2}, exposes: all}
  - {function: PyDict_Clear, removes: {of: 1}}

  - {function: [Py_REFCNT, _Py_REFCNT], effects: reads-count}
  - {function: Py_IS_TYPE, exposes: 2}
  - function: [Py_TYPE, Py_SIZE, PyType_HasFeature, PyList_Size, PyList_GET_SIZE, PyTuple_Size,
               PyTuple_GET_SIZE, PyDict_Size, PyBytes_Size, PyBytes_GET_SIZE, PyUnicode_GetLength]
  - function: [PyLong_AsLong, PyLong_AsSsize_t, PyFloat_AsDouble, PyObject_IsTrue, PyObject_Size]
    exposes: 1 # to the object's own methods
    effects: [may-release, may-not-return]

  # Since 3.12
  - {function: PyModule_Add, keeps: {parameter: 3, in: 1, as: adopted}, effects: may-release}
  - {function: PyErr_SetRaisedException, keeps: {parameter: 1, as: adopted}, effects: may-release}
  - {function: _PyErr_ChainExceptions1, for: bugs, keeps: {parameter: 1, as: adopted}}
  - {function: PyCell_SET, for: bugs, keeps: {parameter: 2, as: unknown}}
