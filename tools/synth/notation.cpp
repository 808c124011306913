#include "synth/notation.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstddef>
#include <sstream>
#include <utility>
#include <vector>

#include "synth/source_error.hpp"

namespace sg::synth {
namespace {

constexpr int hit_pitch = 60;
constexpr double soft_velocity = 0.45;
constexpr int highest_pitch = 127;
constexpr int max_transposition = 48;
// Limits, because nested patterns multiply and a short file could otherwise expand enormously.
constexpr int max_nesting = 8;
constexpr int max_steps = 4096;
constexpr int max_words = 100'000;

// One word of notation: BODY[^SEMITONES][*TIMES].
struct Word {
    std::string body;
    int semitones = 0;
    int times = 1;
    int line = 0;
};

// Cuts "MARKnumber" off the end of the word's body and returns the number.
std::optional<int> take_suffix(Word& word, char mark, int lowest, int highest) {
    const std::size_t at = word.body.rfind(mark);
    if (at == std::string::npos) return std::nullopt;
    const char* const last = word.body.data() + word.body.size();
    int value = 0;
    const auto [end, error] = std::from_chars(word.body.data() + at + 1, last, value);
    if (error != std::errc{} || end != last || value < lowest || value > highest) {
        throw SourceError(word.line, fmt::format("'{}' in '{}' needs a whole number from {} to {}", mark,
                                                 word.body, lowest, highest));
    }
    word.body.erase(at);
    return value;
}

std::vector<Word> split_words(const Notation& notation) {
    std::vector<Word> words;
    std::istringstream rows(notation.text);
    int line = notation.line;
    for (std::string row; std::getline(rows, row); ++line) {
        std::istringstream cells(row);
        for (std::string cell; cells >> cell;) {
            if (cell == "|") continue;
            Word word{.body = cell, .line = line};
            word.times = take_suffix(word, '*', 1, max_steps).value_or(1);
            word.semitones = take_suffix(word, '^', -max_transposition, max_transposition).value_or(0);
            words.push_back(std::move(word));
        }
    }
    return words;
}

std::vector<int> chord_pitches(const Word& word) {
    if (word.body == "x" || word.body == "o") return {hit_pitch};
    std::vector<int> pitches;
    // Append "+", so that a trailing "+" in the word gives an empty name and is rejected.
    std::istringstream names(word.body + "+");
    for (std::string name; std::getline(names, name, '+');) {
        const std::optional<int> pitch = parse_pitch(name);
        if (!pitch)
            throw SourceError(word.line, fmt::format("'{}' is neither a note nor a pattern", word.body));
        pitches.push_back(*pitch);
    }
    return pitches;
}

class PhraseWriter {
public:
    explicit PhraseWriter(const Patterns& patterns) : patterns_(patterns) {}

    void write(const Notation& notation, int semitones, int depth) {
        for (const Word& word : split_words(notation)) {
            for (int i = 0; i < word.times; ++i) write_word(word, semitones + word.semitones, depth);
        }
    }

    const Phrase& phrase() const { return phrase_; }

private:
    void write_word(const Word& word, int semitones, int depth) {
        if (++words_ > max_words) throw SourceError(word.line, "the track repeats too much");
        const auto pattern = patterns_.find(word.body);
        if (pattern == patterns_.end()) {
            write_step(word, semitones);
        } else if (depth < max_nesting) {
            write(pattern->second, semitones, depth + 1);
        } else {
            throw SourceError(word.line,
                              fmt::format("pattern '{}' contains itself or nests too deeply", word.body));
        }
    }

    void write_step(const Word& word, int semitones) {
        if (phrase_.steps == max_steps) {
            throw SourceError(word.line, fmt::format("the track is longer than {} steps", max_steps));
        }
        if (word.body == "-") {
            hold(word);
        } else {
            first_sounding_ = phrase_.notes.size();
            if (word.body != ".") strike(word, semitones);
        }
        ++phrase_.steps;
    }

    void hold(const Word& word) {
        if (first_sounding_ == phrase_.notes.size()) throw SourceError(word.line, "'-' has no note to hold");
        for (std::size_t i = first_sounding_; i < phrase_.notes.size(); ++i) ++phrase_.notes[i].length;
    }

    void strike(const Word& word, int semitones) {
        for (const int written : chord_pitches(word)) {
            const int pitch = written + semitones;
            if (pitch < 0 || pitch > highest_pitch) {
                throw SourceError(word.line, fmt::format("'{}' is out of range", word.body));
            }
            phrase_.notes.push_back(
                {.start = phrase_.steps, .pitch = pitch, .velocity = word.body == "o" ? soft_velocity : 1});
        }
    }

    const Patterns& patterns_;
    Phrase phrase_;
    std::size_t first_sounding_ = 0;  // index of the first note that a "-" extends
    int words_ = 0;
};

}  // namespace

std::optional<int> parse_pitch(std::string_view name) {
    constexpr std::string_view keyboard = "C D EF G A B";
    if (name.size() < 2 || name.front() < 'A' || name.front() > 'G') return std::nullopt;
    if (name.back() < '0' || name.back() > '9') return std::nullopt;
    const int natural = 12 * (name.back() - '0' + 1) + static_cast<int>(keyboard.find(name.front()));
    const std::string_view accidental = name.substr(1, name.size() - 2);
    if (accidental.empty()) return natural;
    if (accidental == "#") return natural + 1;
    if (accidental == "b") return natural - 1;
    return std::nullopt;
}

Phrase parse_phrase(const Notation& notation, const Patterns& patterns) {
    PhraseWriter writer(patterns);
    writer.write(notation, 0, 0);
    return writer.phrase();
}

}  // namespace sg::synth
