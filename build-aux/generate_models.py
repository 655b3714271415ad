#!/usr/bin/env python3
"""Prints a file of rules/optional/generated from the ownership data that a library publishes.

    generate_models.py glib VERSION GLib-2.0.gir GObject-2.0.gir Gio-2.0.gir
    generate_models.py cpython VERSION Doc/data/refcounts.dat

The data says who owns a result, and little of what a call keeps. So the models are only for bugs, and a
pointer is taken to be borrowed only if it is a constant string or an object that the call cannot take over.
"""

import argparse
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

WIDTH = 120


@dataclass
class Model:
    name: str
    facts: dict[str, str] = field(default_factory=dict)
    keeps: dict[str, list[str]] = field(default_factory=dict)  # parameters, by manner
    borrows: bool = False  # some pointer

    def keep(self, manner: str, parameter: int | str) -> None:
        self.keeps.setdefault(manner, []).append(str(parameter))

    def is_informative(self) -> bool:
        return bool(self.facts or self.borrows or self.keeps.keys() - {"unknown"})

    def lines(self) -> tuple[str, ...]:
        keeps = [f"{{parameter: {listed(numbers)}, as: {manner}}}" for manner, numbers in sorted(self.keeps.items())]
        facts = {**self.facts, **({"keeps": listed(keeps)} if keeps else {})}
        return tuple(f"    {key}: {value}" for key, value in sorted(facts.items()))


def listed(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"[{', '.join(items)}]"


def print_models(source: str, models: Iterable[Model]) -> None:
    """Functions that have the same model share an entry."""
    groups: dict[tuple[str, ...], set[str]] = {}
    for model in filter(Model.is_informative, models):
        groups.setdefault(model.lines(), set()).add(model.name)
    print(f"# Made by build-aux/generate_models.py from {source}.")
    print("# Do not edit it: corrections go in the file of the same name in the folder above.")
    print("version: 1\nfor: bugs\nmodels:")
    for lines, names in sorted(groups.items()):
        print(
            textwrap.fill(f"  - function: {listed(sorted(names))}", WIDTH, subsequent_indent=" " * 6), *lines, sep="\n"
        )


# GLib, GObject and GIO

CORE = "{http://www.gtk.org/introspection/core/1.0}"
C = "{http://www.gtk.org/introspection/c/1.0}"
CALLABLES = {CORE + "function", CORE + "method", CORE + "constructor"}

# These start out floating, live on the stack, or end in other ways than by `unref`.
UNCOUNTED = {
    "ParamSpec",
    "Closure",
    "InitiallyUnowned",
    "VariantBuilder",
    "VariantDict",
    "Thread",
    "Hook",
    "OptionGroup",
    "Binding",
    "TypeClass",
}
# Plain memory with one deallocator, which the data does not name.
DEALLOCATORS = {
    "Checksum": "g_checksum_free",
    "Date": "g_date_free",
    "Dir": "g_dir_close",
    "Error": "g_error_free",
    "OptionContext": "g_option_context_free",
    "PatternSpec": "g_pattern_spec_free",
    "Queue": "g_queue_free",
    "Rand": "g_rand_free",
    "String": "g_string_free",
    "Timer": "g_timer_destroy",
    "VariantIter": "g_variant_iter_free",
}


@dataclass
class Value:
    """A parameter or a result."""

    element: Element
    type: str  # without its namespace
    c_type: str
    item: str  # the type of an array's elements

    @staticmethod
    def of(element: Element) -> "Value":
        typed = next((child for child in element if child.tag in (CORE + "type", CORE + "array")), None)
        if typed is None:
            return Value(element, "...", "", "")
        item = typed.find(CORE + "type")
        names = [each.get("name", "").split(".")[-1] if each is not None else "" for each in (typed, item)]
        return Value(element, names[0], typed.get(C + "type", "*"), names[1])

    @property
    def transfer(self) -> str:
        return self.element.get("transfer-ownership", "")

    @property
    def doc(self) -> str:
        return self.element.findtext(CORE + "doc", "")

    @property
    def may_be_null(self) -> bool:
        """Some results lack the annotation, although their text says so."""
        return bool(self.element.get("nullable") or re.search(r"or\s+%NULL\s+if", self.doc))

    @property
    def is_output(self) -> bool:
        return self.element.get("direction", "in") != "in"

    @property
    def is_pointer(self) -> bool:
        return bool(re.search(r"\*|pointer|GStrv", self.c_type))

    @property
    def is_string(self) -> bool:
        return self.type in ("utf8", "filename") or (not self.type and self.item in ("utf8", "filename", "guint8"))

    @property
    def is_constant(self) -> bool:
        return self.c_type.startswith("const ") or self.c_type == "gconstpointer"


class Introspection:
    def __init__(self, paths: list[Path]) -> None:
        elements = [element for path in paths for element in ElementTree.parse(path).iter()]
        callables = (each for each in elements if each.tag in CALLABLES and not each.get("moved-to"))
        self.callables = {each.get(C + "identifier", ""): each for each in callables}
        self.callbacks = {each.get("name") for each in elements if each.tag == CORE + "callback"}
        self.counted = {each.get("name") for each in elements if self.is_counted(each)} - UNCOUNTED

    @staticmethod
    def is_counted(element: Element) -> bool:
        if element.tag == CORE + "record":
            return {"ref", "unref"} <= {member.get("name") for member in element if member.tag in CALLABLES}
        return element.tag in (CORE + "class", CORE + "interface") and element.get("parent") not in UNCOUNTED

    def models(self) -> Iterator[Model]:
        return (Function(self, name, element).model() for name, element in self.callables.items())


class Function:
    def __init__(self, library: Introspection, name: str, element: Element) -> None:
        self.library = library
        self.element = element
        self.result = Value.of(element.findall(CORE + "return-value")[0])
        self.parameters = [Value.of(each) for each in element.findall(CORE + "parameters/*")]
        self.made = Model(name)
        # A GError is listed only if it is not the last parameter.
        types = [each.c_type for each in self.parameters] + (["GError**"] if element.get("throws") else [])
        self.error = types.index("GError**") + 1 if "GError**" in types else 0

    def model(self) -> Model:
        first = self.parameters[0].type if self.parameters else ""
        method = self.element.get("name")
        if first in self.library.counted and method in ("ref", "unref"):
            self.made.facts = {"releases": "1"} if method == "unref" else {"retains": "1", "returns": "1"}
        elif self.made.name == DEALLOCATORS.get(first):
            self.made.facts = {"frees": "1"}
        else:
            self.describe_result()
            for number, parameter in enumerate(self.parameters, 1):
                self.describe_parameter(number, parameter)
            self.describe_failure()
        return self.made

    def may_float(self) -> bool:
        is_made = self.made.name.startswith("g_variant_new") or self.result.transfer != "full"
        return self.result.type == "Variant" and (is_made or bool(re.search(r"(?<!non-)floating", self.result.doc)))

    def returns_own_text(self) -> bool:
        """Whether a getter's string lives no longer than its object."""
        is_getter = self.element.tag == CORE + "method" and self.element.get("name", "").startswith("get_")
        is_text = self.result.type in ("utf8", "filename") and self.result.transfer == "none"
        is_elsewhere = re.search("static|intern", self.result.doc + self.element.findtext(CORE + "doc", ""))
        owners = self.library.counted | DEALLOCATORS.keys()
        return is_getter and is_text and self.parameters[0].type in owners and not is_elsewhere

    def describe_result(self) -> None:
        result, facts = self.result, self.made.facts
        # The constructors of GLib's own containers cannot be called from other languages, and have no annotation.
        is_new = result.transfer == "full" or (
            not result.transfer and bool(re.search("_(new|open)(_|$)", self.made.name))
        )
        is_method = bool(self.parameters) and self.parameters[0].type == result.type
        if result.type in self.library.counted:
            if is_new and not self.may_float():
                facts["result"] = "owned"
            elif result.transfer == "none" and not self.may_float() and not is_method:
                facts["result"] = "borrowed"
            elif is_method and result.type in ("Array", "ByteArray") and result.transfer != "container":
                facts["returns"] = "1"
        elif result.type in ("List", "SList") and result.transfer in ("container", "full") and not is_method:
            facts["allocates"] = "result"
        elif self.returns_own_text():
            facts.update(returns="{into: 1}", result="part")
        elif is_new and (result.is_string or result.type in DEALLOCATORS) and not result.is_constant:
            facts["allocates"] = "result"
            if not result.may_be_null and not self.error:
                facts["result"] = "nonnull"
        elif result.type == "String" and is_method:
            facts["returns"] = "1"

    def describe_output(self, number: int, parameter: Value) -> None:
        facts = self.made.facts
        is_new = parameter.transfer == "full" and parameter.element.get("direction") == "out"
        is_certain = self.result.type == "gboolean" and self.error and not parameter.element.get("nullable")
        if not is_new or not is_certain or "allocates" in facts or "gives" in facts:
            self.made.keep("unknown", number)
        elif parameter.type in self.library.counted:
            facts["gives"] = str(number)
        elif parameter.is_string and parameter.element.get("caller-allocates") != "1":
            facts["allocates"] = f"{{at: '*{number}', if: one-not-zero}}"
        else:
            self.made.keep("unknown", number)

    def has_callback(self, *scopes: str) -> bool:
        return any(each.element.get("scope") in scopes for each in self.parameters)

    def may_share(self) -> bool:
        """Whether there is anything that could hold a reference to an argument afterwards."""
        holders = [each for each in self.parameters if each.is_pointer and not each.is_string and not each.is_output]
        return len(holders) > 1 or (self.result.is_pointer and not self.result.is_string)

    def is_borrowed(self, number: int, parameter: Value) -> bool:
        if parameter.transfer != "none" or "_static" in self.made.name or self.result.type == "ParamSpec":
            return False
        if parameter.type in DEALLOCATORS:
            return number == 1 or parameter.is_constant
        # Bytes, unlike names, are not copied for an operation that goes on after the call.
        is_deferred = self.has_callback("async", "notified")
        return parameter.is_string and parameter.is_constant and (bool(parameter.type) or not is_deferred)

    def describe_object(self, number: int, parameter: Value) -> None:
        # The callback of an asynchronous method is given the object, and may be what releases it.
        may_end = self.has_callback("async") or self.made.name.endswith(("_free", "_destroy", "_unref_and_unlock"))
        if parameter.transfer != "none" or (number == 1 and may_end):
            self.made.keep("unknown", number)
        elif self.may_share():
            self.made.keep("shared", number)
        else:
            self.made.borrows = True

    def describe_parameter(self, number: int, parameter: Value) -> None:
        if parameter.type == "...":
            self.describe_rest(number)
        elif not parameter.is_pointer or parameter.type in self.library.callbacks:
            return
        elif parameter.is_output:
            self.describe_output(number, parameter)
        elif parameter.type in self.library.counted and parameter.c_type.count("*") < 2:
            self.describe_object(number, parameter)
        elif self.is_borrowed(number, parameter):
            self.made.borrows = True
        else:
            self.made.keep("unknown", number)

    def describe_rest(self, number: int) -> None:
        last = self.parameters[number - 2]
        if last.element.get("name") == "format" and "variant" not in (self.made.name + last.doc).lower():
            self.made.facts["format"] = str(number - 1)
        else:
            self.made.keep("unknown", f"{number}...")

    def describe_failure(self) -> None:
        """Callers may test the GError in place of the result, which matters if they get something to give back."""
        facts = self.made.facts
        if self.error and ("allocates" in facts or "gives" in facts or facts.get("result") == "owned"):
            facts["error"] = str(self.error)
            # Null may then mean the end of a stream, with no error.
            if self.result.element.get("nullable"):
                facts["result"] = listed([*filter(None, [facts.get("result")]), "nullable"])
        if "gives" in facts:
            facts["gives-if"] = "one-not-zero"


# CPython

# The data has other parameters for these than the headers do.
OUTDATED = {"PyCode_New", "PyCode_NewWithPosOnlyArgs", "PyMethod_New", "PySequence_InPlaceRepeat"}


@dataclass
class Row:
    type: str
    change: str  # to the count of references

    @property
    def is_object(self) -> bool:
        return bool(re.fullmatch(r"Py\w*Object\*", self.type))


def read_rows(path: Path) -> dict[str, list[Row]]:
    """Returns each function's result, followed by its parameters."""
    functions: dict[str, list[Row]] = {}
    for line in path.read_text().splitlines():
        if line and not line.startswith("#"):
            name, type_name, parameter, change = line.split(":")[:4]
            functions.setdefault(name, []).append(Row(type_name.strip() or parameter, change))
    return functions


def python_model(name: str, result: Row, parameters: list[Row]) -> Model:
    """The data does not say which references are stolen, and a count that falls need not be the caller's."""
    model = Model(name)
    words = {"+1": "owned", "0": "borrowed", "null": "zero"}
    if result.is_object and result.change in words:
        model.facts["result"] = words[result.change]
    may_share = "*" in result.type or sum(each.is_object for each in parameters) > 1
    for number, parameter in enumerate(parameters, 1):
        if "..." in parameter.type:
            model.keep("unknown", f"{number}...")
        elif parameter.is_object and parameter.change != "-1" and (may_share or parameter.change == "+1"):
            model.keep("shared", number)
        elif (parameter.is_object and parameter.change != "-1") or parameter.type == "const char*":
            model.borrows = True
        elif "*" in parameter.type:
            model.keep("unknown", number)
    return model


def python_models(path: Path) -> Iterator[Model]:
    for name, (result, *parameters) in read_rows(path).items():
        if name in OUTDATED:
            continue
        model = python_model(name, result, parameters)
        # The conventions do better with a list of arguments, which is mostly objects.
        if model.facts.get("result") in ("borrowed", "zero") or not any("..." in each.type for each in parameters):
            yield model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("library", choices=["glib", "cpython"])
    parser.add_argument("version", help="of the library, for the credit")
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    if options.library == "glib":
        source = f"the GIR annotations of GLib, GObject and GIO {options.version}"
        print_models(source, Introspection(options.files).models())
    else:
        print_models(f"Doc/data/refcounts.dat of CPython {options.version}", python_models(options.files[0]))


if __name__ == "__main__":
    main()
