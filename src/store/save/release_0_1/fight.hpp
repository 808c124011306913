// A fight under the rules of 0.1.0.
#pragma once

#include "store/save/release_0_1/hero.hpp"

namespace sg::release_0_1 {

// A saved move. For a throw at the Oracle, `expected` is its prediction plus 1.
struct Move {
    std::string kind;
    int value = 0;
    int slot = 0;
    int rounds = 0;
    int expected = 0;
    int sure = 0;
};

inline constexpr int won = 0;
inline constexpr int lost = 1;
inline constexpr int drawn = 2;

struct Round {
    int mine = 0;
    int theirs = 0;
    bool feint = false;
    int outcome = drawn;
    int dealt = 0;
    bool crit = false;
};

class Fight {
public:
    Fight(const Content& content, int enemy, Bonus bonus, std::uint64_t seed);

    // `loot` draws the affix that a crit wins.
    Round play(Hero& hero, const Move& move, Rng& loot);
    // Makes any other move of a fight. Throws std::runtime_error if it is not one.
    void adjust(const Move& move);
    bool is_won() const { return health_ == 0; }

private:
    // What is settled before each round, so that the overlay's moves do not change it.
    struct Draws {
        int sign = 0;
        bool tempted = false;
        int feint_steps = 1;
        bool wounded = false;
    };

    Draws draw();
    Round throws_for(const Move& move) const;
    int habitual_throw(int sign) const;
    std::set<std::string> conditions(const Hero& hero, int mine) const;
    int hit(const Stats& stats, bool crit, int percent) const;
    void follow_win(Hero& hero, int mine, const Profile& thrown, const Profile& special);
    void pass_affixes(Hero& hero, const Round& round, std::optional<int> fired, Rng& loot) const;

    const Content& content_;
    const Enemy& enemy_;
    Rng rng_;
    int pet_;
    int health_;
    int max_health_;
    int armour_;
    int cunning_;
    std::array<int, 3> damage_;
    int streak_ = 0;
    std::optional<int> armed_;
    std::vector<Round> rounds_;
    Draws next_;
};

}  // namespace sg::release_0_1
