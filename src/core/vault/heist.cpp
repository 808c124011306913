#include "core/vault/heist.hpp"

#include <algorithm>
#include <utility>

namespace sg {
namespace {

const HeistSafe* first_safe(const Heist& heist, auto wanted) {
    for (const Building& building : heist.buildings)
        for (const HeistSafe& safe : building.safes)
            if (wanted(safe)) return &safe;
    return nullptr;
}

}  // namespace

const HeistSafe* Heist::safe(std::string_view id) const {
    return first_safe(*this, [&](const HeistSafe& each) { return each.id == id; });
}

const HeistSafe* Heist::safe_after(std::string_view id) const {
    bool passed = false;
    return first_safe(*this, [&](const HeistSafe& each) { return std::exchange(passed, each.id == id); });
}

int stars_on(const HeistSafe& safe, const HeistStars& stars) {
    const auto found = stars.find(safe.id);
    return found == stars.end() ? 0 : found->second;
}

int stars_in(const Building& building, const HeistStars& stars) {
    int total = 0;
    for (const HeistSafe& safe : building.safes) total += stars_on(safe, stars);
    return total;
}

int stars_in(const Heist& heist, const HeistStars& stars) {
    int total = 0;
    for (const Building& building : heist.buildings) total += stars_in(building, stars);
    return total;
}

int most_stars_in(const Building& building) {
    return most_stars * static_cast<int>(building.safes.size());
}

int most_stars_in(const Heist& heist) {
    int total = 0;
    for (const Building& building : heist.buildings) total += most_stars_in(building);
    return total;
}

bool within_reach(const Heist& heist, const HeistStars& stars, std::string_view safe_id) {
    for (const Building& building : heist.buildings) {
        const auto safe = std::ranges::find(building.safes, safe_id, &HeistSafe::id);
        if (safe == building.safes.end()) continue;
        return stars_in(heist, stars) >= building.stars_needed &&
               (safe == building.safes.begin() || stars_on(*(safe - 1), stars) > 0);
    }
    return false;
}

const HeistSafe& suggested_safe(const Heist& heist, const HeistStars& stars) {
    for (const int fewer_than : {1, most_stars}) {
        const HeistSafe* found = first_safe(heist, [&](const HeistSafe& safe) {
            return stars_on(safe, stars) < fewer_than && within_reach(heist, stars, safe.id);
        });
        if (found != nullptr) return *found;
    }
    return heist.buildings.back().safes.back();
}

}  // namespace sg
