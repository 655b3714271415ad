// The places that a model names, as values of the call at hand.
#include "analysis/paths/library.h"

Value places_argument(Walk *walk, uint32_t parameter)
{
    ValueId id = program_argument(walk->routine, walk->at, parameter);
    return id == NONE ? value_number(0) : walk_value(walk, id);
}

Value places_address(Walk *walk, Place place)
{
    if (place.kind != PLACE_VARIABLE)
        return places_argument(walk, place.parameter);
    Term variable = {
        .kind = TERM_VARIABLE, .flags = TERM_IS_SEPARATE, .id = accesses_name_key(place.variable)};
    return terms_shared(&walk->terms, variable);
}

Value places_read(Walk *walk, Place place)
{
    if (place.kind == PLACE_NONE || place.kind == PLACE_RESULT)
        return place.kind == PLACE_RESULT ? walk->state.results[0] : walk_fresh(walk, TERM_UNKNOWN, 0);
    Value address = places_address(walk, place);
    return place.kind == PLACE_PARAMETER || !address.base
               ? address
               : memory_load(walk, &walk->state, address, walk->routine->unit->pointer_size, 0);
}

Cell places_cell(const Walk *walk, Value address, Value value, uint32_t parameter)
{
    uint32_t operand = program_operand_for(walk->routine, walk->at, parameter);
    return (Cell){.address = address,
                  .value = value,
                  .size = walk->routine->unit->pointer_size,
                  .trace = walk_trace(walk, operand == NONE ? 0 : operand)};
}
