// The source and weight of one piece of evidence for a prediction.
#pragma once

#include <cstdint>

#include "core/oracle/people/context.hpp"

namespace sg::prediction {

enum class Family : std::uint8_t { People, Throws, Steps, Outcomes, Replies, Echo, Rhythm, Mirror };

// Every id that a Leader can have, indexed by Family.
inline constexpr auto predictor_ids = std::to_array<std::string_view>(
    {"people", "throws", "steps", "outcomes", "replies", "echo", "rhythm", "mirror"});

constexpr Family family_of(const Context& context) {
    if (context.outcomes > 0) return Family::Outcomes;
    if (context.frame == Frame::Reply || context.machine + context.replies + context.machine_steps > 0)
        return Family::Replies;
    return context.frame == Frame::Step ? Family::Steps : Family::Throws;
}

struct Source {
    Family family = Family::Throws;
    Context context;  // only for families that count by context
    int length = 0;   // only for Echo and Rhythm

    bool operator==(const Source&) const = default;
};

struct Evidence {
    Source source;
    float weight = 0;    // how strongly it supports the expected throw
    bool direct = true;  // false if the source predicted another throw, which a mixer then shifted
};

}  // namespace sg::prediction
