#include "store/save/change_log.hpp"

#include <algorithm>

#include "store/save/sql.hpp"

namespace sg {

bool Contents::includes(const Contents& other) const {
    return std::ranges::all_of(other.changes_by_visit, [this](const auto& theirs) {
        const auto ours = changes_by_visit.find(theirs.first);
        return ours != changes_by_visit.end() && ours->second >= theirs.second;
    });
}

int ChangeLog::apply_to(Database& db) const {
    const int held = db.execAndGet("SELECT total(changes) FROM visits WHERE id = " + std::to_string(visit_));
    if (held >= size()) return held;
    in_transaction(db, [&] {
        for (int index = held; index < size(); ++index) changes_[index](db);
        execute(db, "REPLACE INTO visits VALUES (?, ?)", visit_, size());
    });
    return held;
}

Contents ChangeLog::contents_of(Database& db) const {
    Contents contents;
    if (!db.tableExists("visits")) return contents;
    SQLite::Statement row(db, "SELECT id, changes FROM visits WHERE id != ?");
    for (row.bind(1, visit_); row.executeStep();)
        contents.changes_by_visit[row.getColumn(0).getInt64()] = row.getColumn(1);
    return contents;
}

}  // namespace sg
