#include "session/party/live_party.hpp"

#include <algorithm>

#include "session/entropy.hpp"
#include "store/party/party_table.hpp"

namespace sg {

LiveParty::LiveParty(Services services, const RulesFrom& rules_from) : services_(std::move(services)) {
    services_.saves.read(load_party,
                         [this, rules_from](const SavedParty& saved) { restore(saved, rules_from); });
}

void LiveParty::restore(const SavedParty& saved, const RulesFrom& rules_from) {
    // Two running copies of the game may each have added a guest of the same name.
    for (const Guest& guest : saved.guests)
        guests_.push_back(guest.removed ? guest : named_apart(guest, guests_));
    evening_number_ = saved.evening;
    std::map<std::string, SharedRules> sets;
    for (const SavedPartyGame& row : saved.games) {
        PartyGame& game = (row.evening < evening_number_ ? last_evening_ : evening_).emplace_back(row.game);
        if (row.rules.empty()) continue;
        try {
            if (!sets.contains(row.rules)) sets.emplace(row.rules, rules_from(row.rules));
            game = with_rounds(row, sets.at(row.rules));
        } catch (const std::exception&) {
            services_.notify_once({"notice.party_rounds_unreadable"}, row.evening);
        }
    }
}

bool LiveParty::full() const {
    return std::cmp_greater_equal(std::ranges::count(guests_, false, &Guest::removed), Guest::most);
}

std::optional<Guest> LiveParty::add(const std::string& name) {
    if (full()) return std::nullopt;
    Guest guest = newcomer(name, guests_);
    guest.id = fresh_id();
    guests_.push_back(guest);
    services_.saves.write([guest](Database& db) { save_guest(db, guest); });
    return guest;
}

void LiveParty::change(const Guest& guest) {
    const auto kept = std::ranges::find(guests_, guest.id, &Guest::id);
    if (kept == guests_.end()) return;
    *kept = named_apart(guest, guests_);
    services_.saves.write([changed = *kept](Database& db) { save_guest(db, changed); });
}

Entrant LiveParty::refreshed(const Entrant& entrant) const {
    const Guest* guest = find_guest(guests_, entrant.guest);
    return guest == nullptr ? entrant : guest->entrant();
}

Change LiveParty::record(PartyGame game) {
    game.at = services_.clock();
    // A tournament's match may have been begun the evening before.
    for (Evening* games : {&last_evening_, &evening_})
        std::erase_if(*games, [&game](const PartyGame& other) { return other.id == game.id; });
    evening_.push_back(game);
    return [number = evening_number_, game](Database& db) { save_party_game(db, number, game); };
}

void LiveParty::end_evening() {
    if (evening_.empty()) return;
    last_evening_ = std::exchange(evening_, {});
    services_.saves.write([number = ++evening_number_](Database& db) { save_evening(db, number); });
}

void LiveParty::end_if_stale() {
    if (!evening_.empty() && services_.clock() - evening_.back().at > longest_break) end_evening();
}

}  // namespace sg
