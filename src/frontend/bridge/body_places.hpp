// Where a source has the bodies of its functions, so that one of them can be compiled again alone.
#ifndef PTRLINT_FRONTEND_BRIDGE_BODY_PLACES_HPP
#define PTRLINT_FRONTEND_BRIDGE_BODY_PLACES_HPP

#include <clang/AST/DeclBase.h>

#include <optional>

#include "frontend/bridge/bridge.h"

namespace ptrlint
{

// Returns the offset of a declaration's name, or of the macro that makes it, unless that is in a header.
std::optional<unsigned> offset_in_source(const clang::Decl *declaration);

// Adds a declaration's body, if it is one of plain C whose braces the source itself has.
void list_body(const clang::Decl *declaration, const BridgeRequest &request, BodyPlaces &bodies);

} // namespace ptrlint

#endif
