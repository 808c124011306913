#include "store/vault/hunt_table.hpp"

#include <algorithm>

#include "core/vault/hunt/hunter.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

SealedPlan sealed_plan_in(const SQLite::Statement& row) {
    const std::optional<HuntPlan> plan = parse_hunt_plan(row.getColumn("plan").getString());
    if (!plan) throw SQLite::Exception("a saved plan of Set the safe is not 31 ascending numbers");
    return {*plan, {row.getColumn("salt").getString(), row.getColumn("hash").getString()}};
}

HuntRound hunt_round_in(const SQLite::Statement& row) {
    const SealedPlan sealed = sealed_plan_in(row);
    const int secret = row.getColumn("secret");
    const HuntScore score{row.getColumn("held"), row.getColumn("cracked")};
    if (!hunt_range.contains(secret) || !Range{0, HuntScore::holds_to_win}.contains(score.held) ||
        !Range{0, HuntScore::cracks_to_lose}.contains(score.cracked))
        throw SQLite::Exception("a saved round of Set the safe holds a number that is out of range");
    return {secret, sealed.plan, sealed.seal, score};
}

}  // namespace

void save_hunt_round(Database& db, const HuntRound& round, Timestamp at) {
    execute(db, "INSERT INTO hunt_rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", to_column(at), round.secret,
            round.caught(), round.score.held, round.score.cracked, round.plan.text(), round.seal.salt,
            round.seal.hash);
    execute(db, "UPDATE hunt_totals SET rounds = rounds + 1, caught = caught + ?", round.caught());
}

void save_next_hunt(Database& db, const SealedPlan& next) {
    execute(db, "REPLACE INTO hunt_next VALUES (1, ?, ?, ?)", next.plan.text(), next.seal.salt,
            next.seal.hash);
}

SavedHunts load_hunts(Database& db) {
    SavedHunts saved;
    SQLite::Statement round =
        query(db, "SELECT * FROM hunt_rounds ORDER BY position DESC LIMIT ?", hunter_memory);
    while (round.executeStep()) saved.recent.push_back(hunt_round_in(round));
    std::ranges::reverse(saved.recent);

    SQLite::Statement totals(db, "SELECT rounds, caught FROM hunt_totals");
    if (totals.executeStep()) saved.totals = {totals.getColumn(0), totals.getColumn(1)};
    SQLite::Statement next(db, "SELECT * FROM hunt_next");
    if (next.executeStep()) saved.next = sealed_plan_in(next);
    return saved;
}

}  // namespace sg
