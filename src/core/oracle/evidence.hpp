// Where a piece of evidence came from, and how much it weighed.
#pragma once

#include <cstdint>

#include "core/oracle/people/context.hpp"

namespace sg::prediction {

// In the order of `predictor_ids`.
enum class Family : std::uint8_t { People, Throws, Steps, Outcomes, Replies, Echo, Rhythm, Mirror };

constexpr Family family_of(const Context& context) {
    if (context.outcomes > 0) return Family::Outcomes;
    if (context.frame == Frame::Reply || context.machine + context.replies + context.machine_steps > 0)
        return Family::Replies;
    return context.frame == Frame::Step ? Family::Steps : Family::Throws;
}

struct Source {
    Family family = Family::Throws;
    Context context;  // of the families that count
    int length = 0;   // of an echo or a rhythm

    bool operator==(const Source&) const = default;
};

struct Evidence {
    Source source;
    float weight = 0;    // towards the expected throw
    bool direct = true;  // whether the source named that throw itself, and not a rotation of it
};

}  // namespace sg::prediction
