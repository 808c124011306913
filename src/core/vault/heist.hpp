// The heist: designed safes in buildings, and the player's progress through them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/vault/options.hpp"

namespace sg {

struct HeistSafe {
    std::string id;
    Law law;
    Range range;
    int spare = 0;  // attempts, or coins under a toll, that are allowed over par
};

struct Building {
    std::string id;
    int stars_needed = 0;  // to enter, counted over the whole heist
    std::vector<HeistSafe> safes;
};

struct Heist {
    std::vector<Building> buildings;

    // Returns null for an unknown id.
    const HeistSafe* safe(std::string_view id) const;
    // Returns the safe after this one, which may be in the next building. Null after the last.
    const HeistSafe* safe_after(std::string_view id) const;
};

// The best stars earned on each cracked safe, by its id.
using HeistStars = std::map<std::string, int, std::less<>>;

int stars_on(const HeistSafe& safe, const HeistStars& stars);
int stars_in(const Building& building, const HeistStars& stars);
int stars_in(const Heist& heist, const HeistStars& stars);
int most_stars_in(const Building& building);
int most_stars_in(const Heist& heist);
// True if the player has enough stars for the safe's building, and has cracked the safe before it there.
bool within_reach(const Heist& heist, const HeistStars& stars, std::string_view safe_id);
// Returns the first uncracked safe within reach, or else the first that lacks a star, or else the last.
const HeistSafe& suggested_safe(const Heist& heist, const HeistStars& stars);

}  // namespace sg
