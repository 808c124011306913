// A set of gestures and which beats which. A Throw is an index into the list of gestures.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/duel/throw.hpp"

namespace sg {

// A name or a sentence, by language.
struct Wording {
    std::map<std::string, std::string, std::less<>> texts;

    // Returns the text in `language`, or else in English, or else in any language.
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
    Wording sentence;  // such as "Spock vaporises rock"; if empty, screens say "A beats B"
    bool operator==(const Victory&) const = default;
};

struct RuleSet {
    static constexpr int fewest_gestures = 3;
    static constexpr int most_gestures = 15;
    static constexpr std::string_view classic_id = "classic";

    std::string id;  // not unique, but only the shipped classic set has classic_id
    Wording name;
    std::vector<Gesture> gestures;
    std::vector<Victory> victories;  // one for each pair of gestures
    std::string source;              // the file's text, which goes into saves and to online guests

    int size() const { return static_cast<int>(gestures.size()); }
    bool has(Throw thrown) const { return index_of(thrown) < size(); }
    std::vector<Throw> throws() const;
    const Gesture& operator[](Throw thrown) const { return gestures[index_of(thrown)]; }
    std::optional<Throw> find(std::string_view gesture_id) const;

    // Returns the entry that says which of the two throws wins, or null for a draw.
    const Victory* victory_in(Throw one, Throw other) const;
    bool beats(Throw mine, Throw theirs) const;
    Exchange exchange(Throw player, Throw machine) const;
    // True if every gesture beats as many gestures as it loses to.
    bool balanced() const;
    // True if there are three gestures and each beats the previous one, whatever their names.
    bool plays_as_classic() const;
};

using SharedRules = std::shared_ptr<const RuleSet>;
// Parses a rule set from its source text. Throws if the text is invalid.
using RulesFrom = std::function<SharedRules(const std::string& source)>;

// Returns the classic rules without names or sentences, for code that reads no files.
const SharedRules& bare_classic_rules();

constexpr Throw throw_at(int index) {
    return static_cast<Throw>(index);
}

}  // namespace sg
