// References that are balanced, although some are in the slots of a table that a loop has searched.
#include <Python.h>

enum side { FRONT, BACK };
int add(PyObject *list, PyObject *o, enum side side)
{
    PyObject *text = PyObject_Str(o);
    if (!text) return -1;
    int r = 0;
    switch (side) {
    case FRONT: r = PyList_Insert(list, 0, text); Py_DECREF(text); break;
    case BACK: r = PyList_Append(list, text); Py_DECREF(text); break;
    }
    return r;
}

struct slot { PyObject *name; };
struct table { Py_ssize_t at; struct slot *slots; };
static PyObject *canonical(PyObject *o) { return PyObject_Str(o); }
static PyObject *refresh(struct slot *s)
{
    PyObject *n = canonical(s->name);
    if (!n) return NULL;
    if (n != s->name) Py_SETREF(s->name, n);
    else Py_CLEAR(n);
    return Py_NewRef(s->name);
}
static int fetch(struct table *t, PyObject **out)
{
    struct slot *s = t->slots + t->at;
    while (!s->name) s++;
    *out = refresh(s);
    return *out ? 0 : -1;
}
PyObject *wrap(struct table *t)
{
    PyObject *name = NULL;
    if (fetch(t, &name) < 0) return NULL;
    PyObject *r = PyTuple_Pack(1, name);
    Py_CLEAR(name);
    return r;
}

static PyObject *if_text(PyObject *o) { return PyUnicode_Check(o) ? Py_NewRef(o) : NULL; }
static void erase(struct slot *s) { Py_CLEAR(s->name); }
PyObject *pop(void *table)
{
    struct slot *s = (struct slot *)table + 9; while (!s->name) s--;
    PyObject *name = if_text(s->name);
    if (!name) return NULL;
    PyObject *r = PyTuple_Pack(1, name);
    Py_CLEAR(name);
    if (!r) return NULL;
    erase(s);
    return r;
}

// A case that may fail is still one of a switch that has them all.
int add_or_fail(PyObject *list, PyObject *o, enum side side)
{
    PyObject *text = PyObject_Str(o);
    if (!text) return -1;
    switch (side) {
    case FRONT:
        if (PyList_Insert(list, 0, text) < 0) { Py_DECREF(text); return -1; }
        Py_DECREF(text);
        break;
    case BACK: PyList_Append(list, text); Py_DECREF(text); break;
    }
    return PyList_Sort(list);
}

int print_path(PyObject *path)
{
    PyObject *bytes;
    if (!PyUnicode_FSConverter(path, &bytes)) // expect: retain-leak
        return -1;
    return puts(PyBytes_AS_STRING(bytes));
}

PyObject *call_with_two(PyObject *function)
{
    PyObject *arguments[] = {PyLong_FromLong(1), PyLong_FromLong(2)};
    PyObject *result = arguments[0] && arguments[1] ? PyObject_Vectorcall(function, arguments, 2, NULL) : NULL;
    for (int index = 0; index < 2; index++)
        Py_XDECREF(arguments[index]);
    return result;
}
