// Reads rows from the save, with the query's values bound.
#pragma once

#include <string>

#include "store/save/sql.hpp"

namespace sg {

// Call executeStep() to reach the first row.
template <class... Values>
SQLite::Statement query(SQLite::Database& db, const std::string& sql, const Values&... values) {
    SQLite::Statement statement(db, sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    return statement;
}

// The first column of the first row, or 0 if there is no row.
template <class... Values>
std::int64_t query_number(SQLite::Database& db, const std::string& sql, const Values&... values) {
    SQLite::Statement row = query(db, sql, values...);
    return row.executeStep() ? row.getColumn(0).getInt64() : 0;
}

}  // namespace sg
