// Sorts the exceptions of the file system and of SQLite into causes that the player can be told.
#pragma once

#include <exception>

#include "core/failure.hpp"

namespace sg {

Failure failure_of(const std::exception& error);

}  // namespace sg
