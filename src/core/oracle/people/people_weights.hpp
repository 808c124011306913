// What was learned from the study's players, and the text that it is kept in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/people/context.hpp"
#include "core/oracle/programs/program_reader.hpp"

namespace sg::prediction {

// Mostly relative to the last throw, because those carry over from one person to the next.
inline constexpr std::array people_contexts{
    Context{},
    Context{.player = 1},
    Context{.player = 2},
    Context{.machine = 1},
    Context{.player = 1, .machine = 1},
    Context{.frame = Frame::Step},
    Context{.frame = Frame::Step, .steps = 1},
    Context{.frame = Frame::Step, .steps = 2},
    Context{.frame = Frame::Step, .steps = 3},
    Context{.frame = Frame::Step, .steps = 4},
    Context{.frame = Frame::Step, .outcomes = 1},
    Context{.frame = Frame::Step, .outcomes = 2},
    Context{.frame = Frame::Step, .outcomes = 1, .steps = 1},
    Context{.frame = Frame::Step, .outcomes = 1, .steps = 2},
    Context{.frame = Frame::Step, .outcomes = 2, .steps = 1},
    Context{.frame = Frame::Step, .outcomes = 2, .steps = 2},
    Context{.frame = Frame::Reply},
    Context{.frame = Frame::Reply, .replies = 1},
    Context{.frame = Frame::Reply, .replies = 2},
    Context{.frame = Frame::Reply, .machine_steps = 1},
};

// Each context is read three ways: as people play it, and as this player has, ever and lately.
inline constexpr std::size_t views_per_context = 3;
// Each view counts three times: plainly, and scaled by its long and its short record.
inline constexpr std::size_t terms_per_view = 3;
inline constexpr std::size_t terms_per_context = views_per_context * terms_per_view;
inline constexpr std::size_t context_terms = people_contexts.size() * terms_per_context;
// The mixers' odds are terms too.
inline constexpr std::size_t term_count = context_terms + mixer_count;

struct PeopleWeights {
    // By context and cell, how often people make each move.
    std::array<std::vector<Odds>, people_contexts.size()> priors;
    std::array<float, term_count> terms{};
};

std::string to_text(const PeopleWeights& weights);
// Throws std::invalid_argument if a row is missing or has the wrong length.
PeopleWeights parse_people_weights(std::string_view text);
// From assets/oracle/people.txt.
const PeopleWeights& shipped_people_weights();

}  // namespace sg::prediction
