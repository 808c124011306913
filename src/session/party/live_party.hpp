// Keeps the guests and the evening's games, which the couch, the race and tournaments share.
#pragma once

#include "core/party/evening.hpp"
#include "session/services.hpp"

namespace sg {

struct SavedParty;

class LiveParty {
public:
    // An evening that nobody ended is over after this long without a move.
    static constexpr std::chrono::hours longest_break{12};

    LiveParty(Services services, const RulesFrom& rules_from);
    LiveParty(const LiveParty&) = delete;

    // Includes the guests who were removed, because the evening's games may name them.
    const std::vector<Guest>& guests() const { return guests_; }
    bool full() const;
    // Adds a guest, numbered if the name is taken. Returns nothing if the list is full.
    std::optional<Guest> add(const std::string& name);
    // Replaces the guest who has the same id. The name is numbered if it is taken.
    void change(const Guest& guest);
    // Returns the entrant with the name and look that its guest has now.
    Entrant refreshed(const Entrant& entrant) const;

    const Evening& evening() const { return evening_; }
    const Evening& last_evening() const { return last_evening_; }
    std::vector<Standing> tally() const { return standings(evening_, guests_); }
    std::vector<Guest> queue() const { return queue_of(evening_, guests_); }
    // Adds the game, or replaces an earlier state of it. Returns its rows, for the caller to save.
    [[nodiscard]] Change record(PartyGame game);
    void end_evening();
    // Ends the evening if its last move is older than `longest_break`.
    void end_if_stale();

private:
    void restore(const SavedParty& saved, const RulesFrom& rules_from);

    Services services_;
    std::vector<Guest> guests_;
    int evening_number_ = 1;
    Evening evening_;
    Evening last_evening_;
};

}  // namespace sg
