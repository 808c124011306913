// A set of gestures and who beats whom. In play, a Throw is a place in its list of gestures.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg {

// A name or a sentence, by language.
struct Wording {
    std::map<std::string, std::string, std::less<>> texts;

    // Falls back on English, and then on any.
    std::string in(std::string_view language) const;
    bool operator==(const Wording&) const = default;
};

struct Gesture {
    std::string id;
    Wording name;
    std::string art;  // the absolute path of a player's own SVG, or empty
    bool operator==(const Gesture&) const = default;
};

struct Victory {
    Throw winner = Throw::Rock;
    Throw loser = Throw::Rock;
    Wording sentence;  // "Spock vaporises rock"; with no texts, screens say that one beats the other
    bool operator==(const Victory&) const = default;
};

struct RuleSet {
    static constexpr int fewest_gestures = 3;
    static constexpr int most_gestures = 15;
    static constexpr std::string_view classic_id = "classic";

    std::string id;  // two sets may share one, but only the shipped classic has classic_id
    Wording name;
    std::vector<Gesture> gestures;
    std::vector<Victory> victories;  // one for each pair
    std::string source;              // the file's text, which is what is saved and sent

    int size() const { return static_cast<int>(gestures.size()); }
    bool has(Throw thrown) const { return index_of(thrown) < size(); }
    std::vector<Throw> throws() const;
    const Gesture& operator[](Throw thrown) const { return gestures[index_of(thrown)]; }
    std::optional<Throw> find(std::string_view gesture_id) const;

    // Null for a draw.
    const Victory* victory_in(Throw one, Throw other) const;
    bool beats(Throw mine, Throw theirs) const;
    Exchange exchange(Throw player, Throw machine) const;
    // Whether every gesture beats as many as it loses to.
    bool balanced() const;
    // Three gestures that each beat the one before, whatever they are called.
    bool plays_as_classic() const;
};

using SharedRules = std::shared_ptr<const RuleSet>;
// Gives the set that has this source, and throws if that is faulty.
using RulesFrom = std::function<SharedRules(const std::string& source)>;

// Rock, paper and scissors with no names or sentences, for code that reads no files.
const SharedRules& bare_classic_rules();

constexpr Throw throw_at(int index) {
    return static_cast<Throw>(index);
}

}  // namespace sg
