// Reads tracker notation, such as "C4 - . E4+G4 chorus*2", into notes.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "synth/score.hpp"

namespace sg::synth {

struct Notation {
    std::string text;
    int line = 1;  // where the text starts in its file
};

using Patterns = std::map<std::string, Notation, std::less<>>;

// The MIDI number of a name such as "C4" (60), "F#2" or "Bb5".
std::optional<int> parse_pitch(std::string_view name);

// Expands repeats, transpositions and the names of patterns. Throws SourceError.
Phrase parse_phrase(const Notation& notation, const Patterns& patterns);

}  // namespace sg::synth
