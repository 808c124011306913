#include "store/save/soundness.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <filesystem>

#include "store/save/schema.hpp"

namespace sg {

void check_outline(Database& db) {
    const SQLite::Transaction reading(db);  // no other copy of the game grows the file meanwhile
    const int version = schema_version_of(db);
    if (version > current_schema_version()) throw NewerSave("saved by a newer version of the game");
    // A save never has version 0, even briefly: it is built elsewhere and moved into place.
    if (version < 1) throw DamagedSave("the file is empty, or not a save");
    // SQLite misses whole pages by itself, but pads a last one that is cut short with zeros.
    if (std::filesystem::file_size(db.getFilename()) % db.execAndGet("PRAGMA page_size").getUInt() != 0)
        throw DamagedSave("it is cut short");
}

void check_pages(Database& db) {
    if (db.execAndGet("PRAGMA quick_check(1)").getString() != "ok")
        throw DamagedSave("its pages are corrupt");
}

bool is_damage(const std::exception& error) {
    if (const auto* sql = dynamic_cast<const SQLite::Exception*>(&error))
        return sql->getErrorCode() == SQLITE_CORRUPT || sql->getErrorCode() == SQLITE_NOTADB;
    return dynamic_cast<const DamagedSave*>(&error) != nullptr;
}

}  // namespace sg
