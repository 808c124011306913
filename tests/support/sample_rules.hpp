// Rule sets for tests: the shipped ones, and files made to order.
#pragma once

#include <string>

#include "store/rules/rule_set_file.hpp"

namespace sg {

inline SharedRules shipped_rules(const std::string& id) {
    return std::make_shared<const RuleSet>(load_rule_set(SG_SOURCE_DIR "/assets/rules/" + id + ".toml"));
}

// Gestures called `stem` A, `stem` B and so on, three lines each. Each beats the next half of the circle.
inline std::string circle_text(int size, const std::string& stem = "Sign") {
    const auto name = [&](int index) {
        return '"' + stem + ' ' + static_cast<char>('A' + index % size) + '"';
    };
    std::string text;
    for (int index = 0; index < size; ++index) {
        text += "[[gesture]]\nname = " + name(index) + "\nbeats = [";
        for (int step = 1; step <= size / 2; ++step)
            if (2 * step < size || index < step) text += name(index + step) + ", ";
        text += "]\n";
    }
    return text;
}

// Unbalanced: the well does all that rock does, and beats it.
inline constexpr std::string_view well_text = R"(name = "Well"
[[gesture]]
name = "Rock"
beats = "scissors"
[[gesture]]
name = "Paper"
beats = ["rock", "well"]
[[gesture]]
name = "Scissors"
beats = "paper"
[[gesture]]
name = "Well"
beats = { rock = "swallows", scissors = "rusts" }
)";

inline SharedRules rules_reading(std::string_view text) {
    return std::make_shared<const RuleSet>(parse_rule_set(text, "set.toml"));
}

}  // namespace sg
