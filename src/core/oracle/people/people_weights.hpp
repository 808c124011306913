// The weights of the people model, fitted to a study of human players, and their text format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/people/context.hpp"
#include "core/oracle/programs/program_reader.hpp"

namespace sg::prediction {

// Most contexts are relative to the last throw, because such habits are similar from person to person.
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

// Each context has three estimates ("views"): from all people, from this player's whole history, and from
// this player's recent rounds.
inline constexpr std::size_t views_per_context = 3;
// Each view gives three terms: unscaled, scaled by its long-term accuracy, and scaled by its short-term
// accuracy.
inline constexpr std::size_t terms_per_view = 3;
inline constexpr std::size_t terms_per_context = views_per_context * terms_per_view;
inline constexpr std::size_t context_terms = people_contexts.size() * terms_per_context;
// Each mixer's odds add one more term.
inline constexpr std::size_t term_count = context_terms + mixer_count;

struct PeopleWeights {
    // How often people make each move, indexed by context and then by situation.
    std::array<std::vector<Odds>, people_contexts.size()> priors;
    std::array<float, term_count> terms{};
};

std::string prior_row_name(const Context& context, int cell);
// Parses the format of people.txt. Throws std::invalid_argument if a row is missing or has the wrong length.
PeopleWeights parse_people_weights(std::string_view text);
// Returns the weights in assets/oracle/people.txt.
const PeopleWeights& shipped_people_weights();

}  // namespace sg::prediction
