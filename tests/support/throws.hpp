// Throws written as letters, so that a test reads like a game: "rps" is rock, paper, scissors.
#pragma once

#include <string_view>

#include "core/duel/throw.hpp"

namespace sg {

inline Throw throw_lettered(char letter) {
    return all_throws.at(std::string_view("rps").find(letter));
}

inline char letter_of(Throw thrown) {
    return id_of(thrown).front();
}

// The round in which rock wins ('w'), loses ('l') or draws ('d').
inline Exchange rock_that(char result) {
    return {Throw::Rock, shifted(Throw::Rock, static_cast<int>(std::string_view("dlw").find(result)))};
}

}  // namespace sg
