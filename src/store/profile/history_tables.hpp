// What an export holds: the save's tables as a player would want to read them.
#pragma once

#include <span>

namespace sg {

struct HistoryTable {
    const char* name;
    // Selects the rows of at most ?2 keys after key ?1, in order. The first column is the key, and is not
    // exported.
    const char* query;
};

// Games under way are left out where they would give a secret away.
std::span<const HistoryTable> history_tables();

}  // namespace sg
