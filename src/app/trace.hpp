// The session's part of a line of --trace.
#pragma once

#include <string>

#include "session/session.hpp"

namespace sg {

// Pairs of key=value, each after a space.
std::string trace_of(Session& session);

}  // namespace sg
