// Fills the tables of a unit.
#ifndef PTRLINT_IR_BUILDER_H
#define PTRLINT_IR_BUILDER_H

#include "ir/unit.h"
#include "support/map.h"

typedef struct {
    Arena *arena; // of the unit
    Unit *unit;
    NameMap strings;
    Map fields;          // by key
    Map earlier_symbols; // of a unit that is resumed, by link name; without its literals
    Map earlier_bodies;  // likewise, by symbol
} Builder;

// Starts an empty unit, in which entry 0 of each table that has such an entry says nothing.
Builder builder_start(Arena *arena, Unit *unit, const char *source);

// Goes on with a unit that is whole. Its spans are not shared with new ones, so that they can be moved.
Builder builder_resume(Arena *arena, Unit *unit);

// Returns the one id of a string. Adding strings moves those that unit_string has returned.
StringId builder_string(Builder *builder, const char *bytes, size_t size);
StringId builder_name(Builder *builder, const char *name);

SpanId builder_span(Builder *builder, Span span);
SignatureId builder_signature(Builder *builder, Signature signature, const Declared *parameters);
SiteId builder_site(Builder *builder, Site site, const Argument *arguments, uint32_t argument_count);
void builder_function(Builder *builder, IrFunction added); // replaces an earlier body
void builder_field(Builder *builder, FieldName added);
void builder_class(Builder *builder, Class added);
void builder_method(Builder *builder, MethodDeclaration added);
void builder_conformance(Builder *builder, Conformance added);
void builder_block_parameter(Builder *builder, BlockParameter added);
void builder_instance_variable(Builder *builder, InstanceVariable added);

#endif
