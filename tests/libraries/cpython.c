#include <Python.h>

PyObject *appended(PyObject *self, PyObject *list)
{
    if (PyList_Append(list, PyLong_FromLong(1)) < 0) // expect: retain-leak
        return NULL;
    Py_RETURN_NONE;
}

PyObject *second_fails(PyObject *self, PyObject *object)
{
    PyObject *name = PyObject_GetAttrString(object, "name"); // expect: retain-leak
    if (!name)
        return NULL;
    PyObject *size = PyObject_GetAttrString(object, "size");
    if (!size)
        return NULL;
    PyObject *pair = PyTuple_Pack(2, name, size);
    Py_DECREF(name);
    Py_DECREF(size);
    return pair;
}

PyObject *one_exit(PyObject *self, PyObject *object)
{
    PyObject *size = NULL, *pair = NULL;
    PyObject *name = PyObject_GetAttrString(object, "name");
    if (name && (size = PyObject_GetAttrString(object, "size")))
        pair = PyTuple_Pack(2, name, size);
    Py_XDECREF(name);
    Py_CLEAR(size);
    return pair;
}

PyObject *stolen(PyObject *self, PyObject *unused)
{
    PyObject *list = PyList_New(2);
    if (!list)
        return NULL;
    PyList_SET_ITEM(list, 0, PyLong_FromLong(0));
    PyObject *item = PyLong_FromLong(1);
    PyList_SetItem(list, 1, item);
    Py_XDECREF(item); // expect: over-release
    return Py_BuildValue("N", list);
}

PyObject *first(PyObject *self, PyObject *list)
{
    return PyList_GetItem(list, 0); // expect: over-release
}

PyObject *first_with_reference(PyObject *self, PyObject *list)
{
    PyObject *item = PyList_GetItem(list, 0);
    Py_XINCREF(item);
    return item;
}

long late_text(PyObject *object)
{
    PyObject *text = PyObject_Str(object);
    if (!text)
        return -1;
    const char *bytes = PyUnicode_AsUTF8(text);
    Py_DECREF(text);
    return bytes ? atol(bytes) : -1; // expect: use-after-release
}

int stolen_on_success(PyObject *module)
{
    PyObject *zero = PyLong_FromLong(0);
    if (PyModule_AddObject(module, "zero", zero) < 0) {
        Py_XDECREF(zero);
        return -1;
    }
    return PyModule_AddObject(module, "one", PyLong_FromLong(1)); // expect: retain-leak
}

int iterated(PyObject *iterator)
{
    PyObject *item;
    while ((item = PyIter_Next(iterator))) { // expect: retain-leak
        if (PyObject_IsTrue(item))
            return 1;
        Py_DECREF(item);
    }
    return 0;
}

typedef struct {
    PyObject_HEAD PyObject *label;
} Box;

int box_set_label(Box *box, PyObject *label)
{
    Py_INCREF(label);
    Py_XSETREF(box->label, label);
    return 0;
}

void box_dealloc(Box *box)
{
    Py_XDECREF(box->label);
    Py_TYPE(box)->tp_free((PyObject *)box);
}

static PyObject *label_at(Box **boxes, int index)
{
    PyObject **labels = (PyObject **)boxes;
    return labels[index];
}

PyObject *from_helper(Box **boxes, int index)
{
    if (index < 0) {
        PyErr_Format(PyExc_IndexError, "no box %d", index);
        return NULL;
    }
    return Py_XNewRef(label_at(boxes, index));
}

PyObject *with_buffer(PyObject *callable, int code)
{
    char text[16];
    snprintf(text, sizeof text, "%d", code);
    if (code < 0)
        return PyErr_Format(PyExc_ValueError, "bad code %s", text);
    return PyObject_CallFunction(callable, "sN", text, PyLong_FromLong(code));
}

int numbered(PyObject *dictionary, int number, PyObject *value, va_list arguments)
{
    char key[32];
    snprintf(key, sizeof key, "item%d", number);
    if (number < 0)
        PyErr_FormatV(PyExc_ValueError, "bad number %d", arguments);
    return PyDict_SetItemString(dictionary, key, value);
}

int tested_for_any_failure(PyObject *module)
{
    PyObject *two = PyLong_FromLong(2);
    if (!PyModule_AddObject(module, "two", two))
        return 0;
    Py_XDECREF(two);
    return -1;
}

void borrowed_by_the_data(PyObject *function)
{
    Py_DECREF(PyFunction_GetCode(function)); // expect: over-release
}

PyObject *tests_the_exception(PyObject *self, PyObject *callable)
{
    PyObject *result = PyObject_CallNoArgs(callable);
    return PyErr_Occurred() ? NULL : result;
}

PyObject *variable(PyFrameObject *frame, PyObject *name)
{
    PyObject *locals = PyFrame_GetLocals(frame);
    if (!locals)
        return NULL;
    PyObject *value = PyDict_GetItem(locals, name);
    Py_DECREF(locals);
    return Py_XNewRef(value);
}

// Where the tuple has no such item, it is null that is returned.
PyObject *first_of_result(PyObject *self, PyObject *function)
{
    PyObject *item = NULL;
    PyObject *tuple = PyObject_CallNoArgs(function);
    if (tuple && (item = PyTuple_GetItem(tuple, 0)))
        Py_INCREF(item);
    Py_XDECREF(tuple);
    return item;
}

PyObject *formatted(double number)
{
    char *text = PyOS_double_to_string(number, 'r', 0, 0, NULL); // expect: memory-leak
    return text ? PyUnicode_FromString(text) : NULL;
}

int has_path(PyThreadState *thread, PyObject *name)
{
    return _PySys_GetAttr(thread, name) != NULL;
}

// The format says that the reference is taken over.
static PyObject *call_with(PyObject *function, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    PyObject *arguments = Py_VaBuildValue(format, values);
    va_end(values);
    PyObject *result = arguments ? PyObject_CallObject(function, arguments) : NULL;
    Py_XDECREF(arguments);
    return result;
}

PyObject *call_with_number(PyObject *function) { return call_with(function, "(N)", PyLong_FromLong(7)); }

PyObject *pair_with_name(int is_stolen)
{
    PyObject *name = PyUnicode_FromString("name"); // expect: retain-leak
    if (!name)
        return NULL;
    return is_stolen ? Py_BuildValue("(iN)", 1, name) : Py_BuildValue("(iO)", 1, name);
}

PyObject *call_with_name(PyObject *function, const char *format)
{
    PyObject *name = PyUnicode_FromString("name");
    if (!name)
        return NULL;
    if (format)
        return PyObject_CallFunction(function, format, name);
    PyObject *result = PyObject_CallMethod(function, "Name", "O", name);
    Py_DECREF(name);
    return result;
}

Py_ssize_t size_of_buffer(PyObject *object)
{
    Py_buffer view;
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE) < 0) // expect: memory-leak
        return -1;
    Py_ssize_t size = view.len;
    if (size < 4)
        return -1;
    PyBuffer_Release(&view);
    return size;
}

PyObject *size_as_clinic_does(PyObject *object)
{
    PyObject *result = NULL;
    Py_buffer view = {NULL, NULL};
    if (PyObject_GetBuffer(object, &view, PyBUF_SIMPLE) == 0)
        result = PyLong_FromSsize_t(view.len);
    if (view.obj)
        PyBuffer_Release(&view);
    return result;
}

PyObject *drops_argument(PyObject *self, PyObject *arguments)
{
    PyObject *object;
    if (!PyArg_ParseTuple(arguments, "O", &object))
        return NULL;
    Py_DECREF(object); // expect: over-release
    Py_RETURN_NONE;
}

PyObject *converts_argument(PyObject *self, PyObject *arguments)
{
    PyObject *path;
    if (!PyArg_ParseTuple(arguments, "O&", PyUnicode_FSConverter, &path))
        return NULL;
    Py_DECREF(path);
    Py_RETURN_NONE;
}

PyObject *size_of_argument(PyObject *self, PyObject *arguments)
{
    Py_buffer view;
    if (!PyArg_ParseTuple(arguments, "y*", &view)) // expect: memory-leak
        return NULL;
    return PyLong_FromSsize_t(view.len);
}

PyObject *box_new(PyTypeObject *type, PyObject *label)
{
    Box *box = (Box *)type->tp_alloc(type, 0); // expect: retain-leak
    if (!box || PyObject_Length(label) < 0)
        return NULL;
    return (PyObject *)box;
}

PyObject *optional_buffer(PyObject *self, PyObject *arguments)
{
    Py_buffer view = {NULL, NULL};
    if (!PyArg_ParseTuple(arguments, "|y*", &view))
        return NULL;
    if (view.buf)
        PyBuffer_Release(&view);
    Py_RETURN_NONE;
}

PyObject *two_formats(PyObject *self, PyObject *arguments)
{
    Py_buffer view;
    int level;
    if (!PyArg_ParseTuple(arguments, "y*i", &view, &level)) {
        PyErr_Clear();
        if (!PyArg_ParseTuple(arguments, "y*", &view))
            return NULL;
    }
    PyBuffer_Release(&view);
    Py_RETURN_NONE;
}

PyObject *pays_afterwards(PyObject *self, PyObject *arguments)
{
    PyObject *item = PyTuple_GetItem(arguments, 0);
    PyObject *single = item ? PyTuple_New(1) : NULL;
    if (!single)
        return NULL;
    PyTuple_SET_ITEM(single, 0, item);
    Py_INCREF(item);
    return single;
}

PyObject *never_pays(PyObject *self, PyObject *arguments)
{
    PyObject *item = PyTuple_GetItem(arguments, 0);
    PyObject *single = item ? PyTuple_New(1) : NULL;
    if (!single)
        return NULL;
    PyTuple_SET_ITEM(single, 0, item); // expect: over-release
    return single;
}

typedef struct {
    PyObject *over;
} Cursor;

void cursor_finish(Cursor *cursor)
{
    Py_CLEAR(cursor->over);
}

// This is no setter.
int init_set_cursor(Cursor *cursor, PyObject *set)
{
    cursor->over = PyObject_GetIter(set);
    return cursor->over ? 0 : -1;
}

static PyObject *registry;

static void unload(void *module)
{
    Py_CLEAR(registry);
}

// That the registry dangles is only a note.
PyObject *load_registry_module(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "registry", .m_size = -1, .m_free = unload};
    PyObject *module = PyModule_Create(&definition);
    if (!module)
        return NULL;
    registry = PyDict_New();
    if (registry && !PyModule_AddIntConstant(module, "LEVEL", 1))
        return module;
    Py_XDECREF(registry);
    return NULL;
}

void free_wrongly(void)
{
    free(PyMem_Malloc(16)); // expect: invalid-free
    free(PyMem_RawMalloc(16));
}

int print_encoded(PyObject *text)
{
    PyObject *encoded = PyUnicode_AsUTF8String(text);
    char *bytes;
    Py_ssize_t size;
    if (!encoded)
        return -1;
    int status = PyBytes_AsStringAndSize(encoded, &bytes, &size);
    Py_DECREF(encoded);
    return status < 0 ? -1 : puts(bytes); // expect: use-after-release
}

void release_values(PyObject *table)
{
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_Next(table, &position, &key, &value);)
        Py_DECREF(value); // expect: over-release
}
