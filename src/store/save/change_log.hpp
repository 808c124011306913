// The changes of one visit, kept so that they can be made again on any copy of the save that lacks them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "store/save/database.hpp"

namespace sg {

// Runs once on each copy of the save, so it must hold its own data and touch nothing but the database.
using Change = std::function<void(Database&)>;

// Which changes a database holds, apart from those of the running visit.
struct Contents {
    std::map<std::int64_t, int> changes_by_visit;

    // False for a save in the first release's format, which did not count its changes.
    bool is_known() const { return !changes_by_visit.empty(); }
    bool includes(const Contents& other) const;
    bool is_ahead_of(const Contents& other) const { return includes(other) && !other.includes(*this); }
};

class ChangeLog {
public:
    // `visit` is positive, and no other visit has the same.
    explicit ChangeLog(std::int64_t visit) : visit_(visit) {}

    void add(Change change) { changes_.push_back(std::move(change)); }
    int size() const { return static_cast<int>(changes_.size()); }

    // Makes the changes that `db` lacks, in one transaction. Returns how many it had before.
    int apply_to(Database& db) const;
    Contents contents_of(Database& db) const;

private:
    std::int64_t visit_;
    std::vector<Change> changes_;
};

}  // namespace sg
