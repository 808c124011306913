// The tables of an export, as queries that present the save in readable form.
#pragma once

#include <span>

namespace sg {

struct HistoryTable {
    const char* name;
    // SQL that selects rows in key order: those after key ?1, for at most ?2 keys. The first column is the
    // key, and is not exported.
    const char* query;
};

// Returns the tables to export. They leave out unfinished games that would reveal a secret.
std::span<const HistoryTable> history_tables();

}  // namespace sg
