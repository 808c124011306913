// A transaction that holds the write lock from its start, so two copies of the game take turns.
#pragma once

#include <SQLiteCpp/Database.h>

namespace sg {

template <class Work>
void with_write_lock(SQLite::Database& db, const Work& work) {
    db.exec("BEGIN IMMEDIATE");
    try {
        work();
        db.exec("COMMIT");
    } catch (...) {
        db.tryExec("ROLLBACK");
        throw;
    }
}

}  // namespace sg
