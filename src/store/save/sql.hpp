// Statements whose values are always bound, never spliced into the SQL.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <cstdint>
#include <string>

#include "core/duel/match.hpp"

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

// Returns how many rows changed.
template <class... Values>
int execute(SQLite::Database& db, const char* sql, const Values&... values) {
    return query(db, sql, values...).exec();
}

// Takes the write lock at the start, so that what `work` reads is still true when it writes.
template <class Work>
void in_transaction(SQLite::Database& db, const Work& work) {
    db.exec("BEGIN IMMEDIATE");
    try {
        work();
        db.exec("COMMIT");
    } catch (...) {
        db.tryExec("ROLLBACK");
        throw;
    }
}

inline std::int64_t to_column(Timestamp at) {
    return at.time_since_epoch().count();
}

inline Timestamp timestamp_in(const SQLite::Column& column) {
    return Timestamp(std::chrono::seconds(column.getInt64()));
}

}  // namespace sg
