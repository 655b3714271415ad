#include "analysis/engine/places.h"

#include "analysis/engine/links.h"

Bytes places_pointee(const Path *path, uint32_t parameter, uint32_t size)
{
    CallArgument argument = arguments_for(path, parameter);
    CellKey key = argument.operand == NONE ? KEY_ANY : arguments_extent(path, &argument).key;
    return (Bytes){argument.value, size, key ? key : size};
}

Bytes places_pointer(const Path *path, uint32_t parameter)
{
    return places_pointee(path, parameter, path->explorer->function->unit->pointer_size);
}

// The cell needs some address, and uses that of the called function.
Bytes places_variable(const Path *path, Place place)
{
    return (Bytes){path_operand(path, 0), path->explorer->function->unit->pointer_size,
                   (CellKey)map_mix_string(0, place.variable) | FIELD_KEY_MARK};
}

SVal places_value(Path *path, Place place)
{
    if (place.kind == PLACE_VARIABLE) {
        SVal value = store_peek(path, places_variable(path, place));
        return links_slot(path, path_object(path, value)) ? value : sval_of(SYM_ID_UNKNOWN);
    }
    if (place.kind == PLACE_POINTEE)
        return store_load(path, places_pointer(path, place.parameter));
    return place.kind == PLACE_PARAMETER ? arguments_for(path, place.parameter).value
                                         : sval_of(SYM_ID_UNKNOWN);
}

void places_forget_pointee(Path *path, uint32_t parameter)
{
    CallArgument place = arguments_for(path, parameter);
    if (place.operand != NONE)
        store_forget(path, arguments_extent(path, &place));
}
