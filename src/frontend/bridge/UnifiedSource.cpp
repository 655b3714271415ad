// The whole bridge as one unit, since Clang's headers take far longer to compile than any of these files.
// For a file of this name, Clang's analyzer looks into the sources that it includes.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "frontend/bridge/arithmetic.cpp"
#include "frontend/bridge/bodies.cpp"
#include "frontend/bridge/classes.cpp"
#include "frontend/bridge/compile.cpp"
#include "frontend/bridge/cxx.cpp"
#include "frontend/bridge/deallocators.cpp"
#include "frontend/bridge/declarations.cpp"
#include "frontend/bridge/files.cpp"
#include "frontend/bridge/formats.cpp"
#include "frontend/bridge/hidden_text.cpp"
#include "frontend/bridge/hoisting.cpp"
#include "frontend/bridge/inclusions.cpp"
#include "frontend/bridge/invocations.cpp"
#include "frontend/bridge/macro_tests.cpp"
#include "frontend/bridge/methods.cpp"
#include "frontend/bridge/modules.cpp"
#include "frontend/bridge/places.cpp"
#include "frontend/bridge/records.cpp"
#include "frontend/bridge/sharing.cpp"
#include "frontend/bridge/unreachable.cpp"
// NOLINTEND(bugprone-suspicious-include)
