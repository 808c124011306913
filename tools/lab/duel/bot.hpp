// The `bot` command: an opponent behind the line protocol.
#pragma once

#include <functional>
#include <istream>
#include <memory>
#include <ostream>

#include "core/opponents/opponent.hpp"

namespace sg::lab {

using MakeOpponent = std::function<std::unique_ptr<Opponent>()>;

// Plays until the input ends. Throws std::runtime_error, naming the line, for one it cannot follow.
void serve_bot(const MakeOpponent& make, std::istream& in, std::ostream& out);

}  // namespace sg::lab
