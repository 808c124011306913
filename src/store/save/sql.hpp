// Statements whose values are always bound, never spliced into the SQL.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <cstdint>

#include "core/duel/match.hpp"

namespace sg {

// Returns how many rows changed.
template <class... Values>
int execute(SQLite::Database& db, const char* sql, const Values&... values) {
    SQLite::Statement statement(db, sql);
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement, values...);
    return statement.exec();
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
