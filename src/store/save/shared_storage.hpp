// Storage that the player's files must be copied to and from, as in a browser, whose files are only in
// memory.
#pragma once

#include <functional>
#include <optional>

#include "core/failure.hpp"

namespace sg {

class SharedStorage {
public:
    using Stored = std::function<void(const std::optional<Failure>&)>;

    virtual ~SharedStorage() = default;

    // Returns at once. Later it locks out other copies of the game, brings the files up to date, calls
    // `work`, stores what changed, and calls `stored`. Both are called even if the storage fails.
    virtual void transact(std::function<void()> work, Stored stored) = 0;
};

}  // namespace sg
